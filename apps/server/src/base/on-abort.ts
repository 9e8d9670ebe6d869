const listenersOf = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Listens to a signal that thousands may share, where `addEventListener` would go through all the
 * others each time. Returns a function that stops listening.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = listenersOf.get(signal) ?? new Set();
  if (!listenersOf.has(signal)) {
    listenersOf.set(signal, listeners);
    signal.addEventListener('abort', () => {
      for (const notify of listeners) notify();
    });
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}
