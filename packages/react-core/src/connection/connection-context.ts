import type { CdnClient, CdnError, UploadQueue } from '@stowage/api-client';
import type { QueryClient } from '@tanstack/react-query';
import { createContext, useContext } from 'react';

/** One identity's connection to one workspace. A change of either makes a new one. */
export interface Connection {
  client: CdnClient;
  uploads: UploadQueue;
  /** Starts the key of each of this connection's queries. */
  scope: string;
  /** Tells the host's `onError`. */
  report(error: CdnError): void;
  /** False once the provider has moved on. Slow work asks before it queues or shows anything. */
  isCurrent(): boolean;
  /** The same, but it stays true for a signed-in person who has only changed workspace. */
  isSameIdentity(): boolean;
}

/** What a provider holds. The first `useCdn` below it fills in `cache` and `cdn`. */
export interface Provided {
  connection: Connection;
  /** Outlives the connection. */
  cache: { current?: QueryClient };
  cdn?: Connection & { queryClient: QueryClient };
}

export const ConnectionContext = createContext<Provided | null>(null);

export function useProvided(): Provided {
  const provided = useContext(ConnectionContext);
  if (!provided) throw new Error('Stowage widgets and hooks must be used below a <CdnProvider>.');
  return provided;
}

/** As `useCdn`, but without the cache, and so without the weight of react-query. */
export function useConnection(): Connection {
  return useProvided().connection;
}
