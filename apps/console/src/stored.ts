interface Stored<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  clear(): void;
  /** Listens for changes that other tabs make. Returns a function that stops listening. */
  watch(listener: () => void): () => void;
}

/** One key of the browser's storage. The console works without it, where it is blocked or full. */
export function stored<Value>(
  key: string,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Stored<Value> {
  function attempt<Outcome>(access: (storage: Storage) => Outcome): Outcome | undefined {
    try {
      return access(window[area]);
    } catch {
      return undefined;
    }
  }

  return {
    read: () => attempt((storage) => JSON.parse(storage.getItem(key) ?? 'null') ?? undefined),
    write: (value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
    clear: () => attempt((storage) => storage.removeItem(key)),
    watch(listener) {
      const onStorage = (event: StorageEvent) => event.key === key && listener();
      window.addEventListener('storage', onStorage);
      return () => window.removeEventListener('storage', onStorage);
    },
  };
}
