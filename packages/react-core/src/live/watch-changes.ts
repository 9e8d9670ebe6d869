import type { Change } from '@stowage/api-client';
import type { Cdn } from '@stowage/react-core';
import { LiveConnection } from './live-connection';

export interface ChangeWatcher {
  /** The `asOf` of a listing on show. A connection that starts without one refetches at once. */
  since?: string;
  /** Whether a change alters what the watcher shows. */
  concerns(change: Change): boolean;
}

const connections = new WeakMap<Cdn, LiveConnection>();

/**
 * Refetches the provider's queries about files whenever anyone makes a change that concerns a
 * watcher. All its watchers share one connection. Returns a function that stops watching.
 */
export function watchChanges(cdn: Cdn, { since, concerns }: ChangeWatcher): () => void {
  const connection = connections.get(cdn) ?? new LiveConnection(cdn);
  connections.set(cdn, connection);
  return connection.add(concerns, since);
}
