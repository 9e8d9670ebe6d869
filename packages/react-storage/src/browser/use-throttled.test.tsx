import { act, renderHook } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useThrottled } from './use-throttled';

test('the first keystroke passes at once, and of a burst after it only the last', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { result, rerender } = renderHook((text) => useThrottled(text, 100), { initialProps: '' });
  const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

  rerender('a');
  expect(result.current).toBe('a');

  rerender('ab');
  rerender('abc');
  wait(99);
  expect(result.current).toBe('a');
  wait(1);
  expect(result.current).toBe('abc');

  wait(100);
  rerender('abcd');
  expect(result.current).toBe('abcd');
});
