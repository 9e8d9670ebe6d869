import type { CdnClient, CdnError, UploadQueue } from '@stowage/api-client';
import type { QueryClient } from '@tanstack/react-query';
import { createContext, useContext } from 'react';

/** One identity's connection to one workspace. A change of either makes a new one. */
export interface Cdn {
  client: CdnClient;
  uploads: UploadQueue;
  /** The provider's own. It is not in react-query's context, so the host's queries never meet it. */
  queryClient: QueryClient;
  /** Starts the key of each of this connection's queries. */
  scope: string;
  /** Tells the host's `onError`. */
  report(error: CdnError): void;
  /** False once the provider has moved on. Slow work asks before it queues or shows anything. */
  isCurrent(): boolean;
  /** The same, but it stays true for a signed-in person who has only changed workspace. */
  isSameIdentity(): boolean;
}

export const CdnContext = createContext<Cdn | null>(null);

/** The nearest provider's client, upload queue and cache. */
export function useCdn(): Cdn {
  const cdn = useContext(CdnContext);
  if (!cdn) throw new Error('Stowage widgets and hooks must be used below a <CdnProvider>.');
  return cdn;
}
