import {
  type CdnClient,
  type CdnClientOptions,
  type CdnError,
  createCdnClient,
  createUploadQueue,
} from '@stowage/api-client';
import { useEffect, useMemo, useReducer, useRef } from 'react';
import { useLatest } from '../hooks/use-latest';
import type { Connection, Provided } from './connection-context';
import { warnBeforeLeaving } from './warn-before-leaving';

interface ConnectionProps extends Partial<CdnClientOptions> {
  client?: CdnClient;
  identity?: string | number;
  onError?: (error: CdnError) => void;
}

/** Keeps one connection for as long as the server, the workspace and the identity stay the same. */
export function useLastingConnection({
  client: base,
  identity,
  onError,
  ...props
}: ConnectionProps): Provided {
  const options = {
    ...base?.options,
    baseUrl: props.baseUrl ?? base?.options.baseUrl ?? '',
    getToken: props.getToken ?? base?.options.getToken,
    workspaceId: props.workspaceId ?? base?.options.workspaceId,
    cdnUrl: props.cdnUrl ?? base?.options.cdnUrl,
  };
  // Callbacks are read when needed, so that a host may write them inline.
  const latest = useLatest({ options, onError });
  const cache: Provided['cache'] = useRef(undefined);

  const [tokenSwitches, onTokenSwitch] = useReducer((count: number) => count + 1, 0);
  const { baseUrl, cdnUrl, workspaceId, apiKey, getToken } = options;
  const who = JSON.stringify([baseUrl, cdnUrl, apiKey, !!getToken, identity, tokenSwitches]);
  const scope = JSON.stringify([who, workspaceId]);

  const mounted = useRef<{ client: CdnClient; who: string } | null>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `scope` stands for the options.
  const provided = useMemo((): Provided => {
    const client = createCdnClient({
      ...options,
      getToken: getToken && (() => (latest.current.options.getToken ?? getToken)()),
    });
    const isCurrent = () => mounted.current?.client === client;
    const connection: Connection = {
      client,
      uploads: createUploadQueue(client, { isCurrent }),
      scope,
      report: (error) => latest.current.onError?.(error),
      isCurrent,
      isSameIdentity: () => mounted.current?.who === who,
    };
    return { connection, cache };
  }, [scope]);
  const { connection } = provided;

  useEffect(() => {
    mounted.current = { client: connection.client, who };
    cache.current?.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== connection.scope });
    const stopListening = connection.client.onIdentityChange(onTokenSwitch);
    return () => {
      mounted.current = null;
      stopListening();
      // StrictMode mounts again at once, and must not cost the files that a child has just added.
      queueMicrotask(() => connection.isCurrent() || connection.uploads.cancel());
    };
  }, [connection, who]);

  useEffect(() => warnBeforeLeaving(connection.uploads), [connection]);

  return provided;
}
