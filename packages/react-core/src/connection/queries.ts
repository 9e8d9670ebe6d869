import {
  type Actor,
  type CallOptions,
  type CdnClient,
  type CdnRequestError,
  type Feature,
  type Result,
  type ServerConfig,
  unwrap,
} from '@stowage/api-client';
import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useIsHydrating } from '../hooks/use-is-hydrating';
import { type Cdn, useCdn } from './use-cdn';

type Call<Data> = (client: CdnClient, options: CallOptions) => Promise<Result<Data>>;

export type CdnQueryOptions<Data> = Omit<
  UseQueryOptions<Data, CdnRequestError>,
  'queryKey' | 'queryFn'
>;

export type CdnQueryResult<Data> = UseQueryResult<Data, CdnRequestError>;

/** react-query's options for one call, keyed so that no other identity can be given its result. */
export function cdnQuery<Data>(
  cdn: Cdn,
  key: readonly unknown[],
  call: Call<Data>,
): UseQueryOptions<Data, CdnRequestError> {
  return {
    queryKey: [cdn.scope, ...key],
    queryFn: ({ signal }) => unwrap(call(cdn.client, { signal })),
  };
}

/**
 * Options to spread last into a query's. A server has fetched nothing, but the cache may fill before
 * React has hydrated its markup, so until then the query reads an entry that stays pending.
 */
export function usePendingWhileHydrating(): { queryKey: unknown[]; subscribed: false } | undefined {
  return useIsHydrating() ? { queryKey: [], subscribed: false } : undefined;
}

/** Makes a call through the provider's cache. */
export function useCdnQuery<Data>(
  key: readonly unknown[],
  call: Call<Data>,
  options?: CdnQueryOptions<Data>,
): CdnQueryResult<Data> {
  const cdn = useCdn();
  const pending = usePendingWhileHydrating();
  return useQuery({ ...cdnQuery(cdn, key, call), ...options, ...pending }, cdn.queryClient);
}

/** Refetches every query whose key starts with one of these names. */
export async function refresh({ queryClient, scope }: Cdn, ...names: string[]): Promise<void> {
  await Promise.all(
    names.map(async (name) => {
      // A first fetch that is still under way began before the change, and would be kept.
      await queryClient.cancelQueries({ queryKey: [scope, name] });
      await queryClient.invalidateQueries({ queryKey: [scope, name] });
    }),
  );
}

/** Who the caller is, what it may do, and how much it has stored. */
export function useActor(overrides?: CdnQueryOptions<Actor>): CdnQueryResult<Actor> {
  return useCdnQuery(['actor'], (client, options) => client.actor(options), {
    staleTime: 20_000,
    ...overrides,
  });
}

/** What the server offers. */
export function useServerConfig(): CdnQueryResult<ServerConfig> {
  return useCdnQuery(['config'], (client, options) => client.config(options), {
    staleTime: Number.POSITIVE_INFINITY,
  });
}

/** Whether the server has a call beyond the basic ones. Undefined until that is known. */
export function useFeature(feature: Feature): boolean | undefined {
  return useServerConfig().data?.features.includes(feature);
}
