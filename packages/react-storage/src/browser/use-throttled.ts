import { useEffect, useState } from 'react';

/** Follows a value at once, and then no more often than every `interval` milliseconds. */
export function useThrottled<Value>(value: Value, interval: number): Value {
  const [last, setLast] = useState({ value, isRecent: false });
  if (!last.isRecent && value !== last.value) setLast({ value, isRecent: true });

  useEffect(() => {
    if (!last.isRecent) return;
    const timer = setTimeout(() => setLast({ ...last, isRecent: false }), interval);
    return () => clearTimeout(timer);
  }, [last, interval]);

  return last.value;
}
