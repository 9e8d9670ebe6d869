import { useState } from 'react';

/** State that the host may own, by giving `value`. Either way it hears of each change. */
export function useControlled<Value>(
  value: Value | undefined,
  initial: Value,
  onChange: ((value: Value) => void) | undefined,
): [Value, (value: Value) => void] {
  const [own, setOwn] = useState(initial);
  function change(next: Value) {
    setOwn(next);
    onChange?.(next);
  }
  return [value ?? own, change];
}
