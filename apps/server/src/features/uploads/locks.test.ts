import { expect, test, vi } from 'vitest';
import { createLocks } from './locks';

const { signal } = new AbortController();

test('a request asks the holder once to hurry, and is refused if that does not let go', async () => {
  const locker = createLocks(20)(signal);
  const hurry = vi.fn();
  await locker.newLock('a').lock(signal, hurry);
  await expect(locker.newLock('a').lock(signal, vi.fn())).rejects.toMatchObject({ status: 423 });
  expect(hurry).toHaveBeenCalledOnce();
});

test('requests that wait take the lock one at a time', async () => {
  const locker = createLocks()(signal);
  const steps = [];
  await Promise.all(
    [1, 2, 3].map(async (nth) => {
      const lock = locker.newLock('a');
      await lock.lock(signal, vi.fn());
      steps.push(nth);
      await new Promise(setImmediate);
      steps.push(nth);
      await lock.unlock();
    }),
  );
  expect(steps).toEqual([1, 1, 2, 2, 3, 3]);
});
