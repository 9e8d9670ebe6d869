import {
  type CdnClient,
  type CdnClientOptions,
  type CdnError,
  CdnRequestError,
  createCdnClient,
  createUploadQueue,
  isTransient,
} from '@stowage/api-client';
import { QueryCache, QueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useReducer, useRef, useState } from 'react';
import { useLatest } from '../hooks/use-latest';
import type { Cdn } from './use-cdn';
import { warnBeforeLeaving } from './warn-before-leaving';

const RETRIES = 2;

interface ConnectionProps extends Partial<CdnClientOptions> {
  client?: CdnClient;
  identity?: string | number;
  onError?: (error: CdnError) => void;
}

/** Keeps one connection for as long as the server, the workspace and the identity stay the same. */
export function useConnection({ client: base, identity, onError, ...props }: ConnectionProps): Cdn {
  const options = {
    ...base?.options,
    baseUrl: props.baseUrl ?? base?.options.baseUrl ?? '',
    getToken: props.getToken ?? base?.options.getToken,
    workspaceId: props.workspaceId ?? base?.options.workspaceId,
    cdnUrl: props.cdnUrl ?? base?.options.cdnUrl,
  };
  // Callbacks are read when needed, so that a host may write them inline.
  const latest = useLatest({ options, onError });
  const [queryClient] = useState(() =>
    createQueryClient((error) => latest.current.onError?.(error)),
  );

  const [tokenSwitches, onTokenSwitch] = useReducer((count: number) => count + 1, 0);
  const { baseUrl, cdnUrl, workspaceId, apiKey, getToken } = options;
  const who = JSON.stringify([baseUrl, cdnUrl, apiKey, !!getToken, identity, tokenSwitches]);
  const scope = JSON.stringify([who, workspaceId]);

  const mounted = useRef<{ client: CdnClient; who: string } | null>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `scope` stands for the options.
  const cdn = useMemo((): Cdn => {
    const client = createCdnClient({
      ...options,
      getToken: getToken && (() => (latest.current.options.getToken ?? getToken)()),
    });
    const isCurrent = () => mounted.current?.client === client;
    return {
      client,
      uploads: createUploadQueue(client, { isCurrent }),
      queryClient,
      scope,
      report: (error) => latest.current.onError?.(error),
      isCurrent,
      isSameIdentity: () => mounted.current?.who === who,
    };
  }, [scope]);

  useEffect(() => {
    mounted.current = { client: cdn.client, who };
    queryClient.mount();
    queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== cdn.scope });
    const stopListening = cdn.client.onIdentityChange(onTokenSwitch);
    return () => {
      mounted.current = null;
      stopListening();
      // StrictMode mounts again at once, and must not cost the files that a child has just added.
      queueMicrotask(() => cdn.isCurrent() || cdn.uploads.cancel());
      queryClient.unmount();
    };
  }, [cdn, who, queryClient]);

  useEffect(() => warnBeforeLeaving(cdn.uploads), [cdn]);

  return cdn;
}

function createQueryClient(report: Cdn['report']): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({
      onError(error, { meta }) {
        // The widget shows a refusal, so only a fault is logged for the developer.
        if (meta?.logAs && isFault(error)) console.error(meta.logAs, error);
        if (error instanceof CdnRequestError && error.code !== 'identity_changed') report(error);
      },
    }),
    defaultOptions: {
      queries: {
        // A server on the same machine or network answers while the browser calls itself offline.
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (failures, error) => failures < RETRIES && isFault(error),
      },
    },
  });
}

/** A fault of the network or the server, as against a refusal. */
function isFault(error: Error): boolean {
  if (!(error instanceof CdnRequestError)) return false;
  return isTransient({ status: error.status, error }) || error.status >= 500;
}
