import { useInsertionEffect, useRef } from 'react';

/** A ref to the last committed value, for callbacks that must outlive a render. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const ref = useRef(value);
  // Runs before any child's effects, and doesn't warn on a server.
  useInsertionEffect(() => {
    ref.current = value;
  });
  return ref;
}
