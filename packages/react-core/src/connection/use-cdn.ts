import { CdnRequestError, isTransient } from '@stowage/api-client';
import { QueryCache, QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { type Connection, useProvided } from './connection-context';

/** A connection, with the cache of what it has fetched. */
export interface Cdn extends Connection {
  /** The provider's own. It is not in react-query's context, so the host's queries never meet it. */
  queryClient: QueryClient;
}

const RETRIES = 2;

/** The nearest provider's client, upload queue and cache. */
export function useCdn(): Cdn {
  const provided = useProvided();
  const { connection, cache } = provided;
  // Made here and not by the provider, so that a page that caches nothing bundles no react-query.
  cache.current ??= createQueryClient(connection.report);
  const queryClient = cache.current;
  provided.cdn ??= { ...connection, queryClient };

  useEffect(() => {
    queryClient.mount();
    return () => queryClient.unmount();
  }, [queryClient]);

  return provided.cdn;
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
