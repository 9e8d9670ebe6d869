import type { ConnectionOptions } from '../transport/connection';
import type { Exchange } from '../transport/exchange';

/** The calls that act on whichever workspace the user chose last. */
const IN_WORKSPACE = / \/(cdn\/|workspace\/(savesettings|invite|kick|promote|demote))/;

/**
 * A basic server takes no workspace with a call, so this chooses it first, each time. A lock keeps
 * other tabs and widgets from choosing another in between.
 */
export function selectingExchange(direct: Exchange, connection: ConnectionOptions): Exchange {
  const { baseUrl, workspaceId: id, getToken, apiKey } = connection;
  if (!id || getToken || apiKey) return direct;

  return async (route, input, options) => {
    if (!IN_WORKSPACE.test(route)) return direct(route, input, options);
    const release = await lock(`stowage workspace ${baseUrl}`);
    try {
      const chosen = await direct('POST /workspace/use', { body: { id } }, options);
      if (!chosen.ok) return chosen;
      const { progress } = input;
      // The server knows an upload's workspace once the bytes have begun to arrive.
      const onSent = (bytes: number) => {
        release();
        progress?.onSent(bytes);
      };
      return await direct(
        route,
        { ...input, progress: progress && { ...progress, onSent } },
        options,
      );
    } finally {
      release();
    }
  };
}

/** Resolves to a function that lets go. Only a secure page has locks. */
function lock(name: string): Promise<() => void> {
  const locks = globalThis.navigator?.locks as LockManager | undefined;
  if (!locks) return Promise.resolve(() => {});
  return new Promise((taken) => {
    void locks.request(name, () => new Promise<void>((release) => taken(release)));
  });
}
