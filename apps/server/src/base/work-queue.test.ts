import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkQueue } from './work-queue';

const limits = { capacity: 1, maxWaiting: 2, maxWaitSeconds: 30 };

test('runs jobs in order, past one that fails, and refuses those beyond its length', async () => {
  const queue = new WorkQueue(limits);
  const started = [];
  const outcomes = await Promise.allSettled(
    [1, 2, 3, 4].map((number) =>
      queue.run(async () => {
        if (started.push(number) === 1) throw new Error('The job failed.');
      }),
    ),
  );
  expect(started).toEqual([1, 2, 3]);
  expect(outcomes[3].reason.code).toBe('overloaded');
});

test('refuses a job that has waited too long, and never runs it', async () => {
  vi.useFakeTimers();
  onTestFinished(() => {
    vi.useRealTimers();
  });
  const queue = new WorkQueue(limits);
  const slow = queue.run(() => new Promise((resolve) => setTimeout(resolve, 60_000)));
  const job = vi.fn();
  const refused = expect(queue.run(job)).rejects.toMatchObject({ code: 'overloaded' });
  await Promise.all([vi.runAllTimersAsync(), slow, refused]);
  expect(job).not.toHaveBeenCalled();
  expect(await queue.run(async () => 'done')).toBe('done');
});

test('runs together what fits, and lets nothing pass a heavy job', async () => {
  const queue = new WorkQueue({ ...limits, capacity: 10 });
  const started = [];
  const enter = (weight) => queue.enter(weight).finally(() => started.push(weight));
  const [leaveFirst, leaveSecond] = await Promise.all([enter(4), enter(5)]);
  const [heavy, light] = [enter(20), enter(1)];

  leaveFirst();
  await new Promise(setImmediate);
  expect(started).toEqual([4, 5]);
  leaveSecond();
  (await heavy)();
  await light;
  expect(started).toEqual([4, 5, 20, 1]);
});

/** Queues a job for each letter, whose workspace is that letter. Gives them in the order they ran. */
async function orderOf(queue, letters, signals = {}) {
  let order = '';
  const run = (workspaceId) =>
    queue.run(
      async () => {
        order += workspaceId;
      },
      { workspaceId, signal: signals[workspaceId] },
    );
  await Promise.allSettled([...letters].map(run));
  return order;
}

test('takes workspaces in turn, so that a newcomer waits for one job', async () => {
  const queue = new WorkQueue({ ...limits, maxWaiting: 10 });
  expect(await orderOf(queue, 'aaaabbc')).toBe('abcabaa');
});

test("makes room in a full queue at the busiest workspace's cost", async () => {
  const queue = new WorkQueue({ ...limits, maxWaiting: 3 });
  expect(await orderOf(queue, 'aaaaabb')).toBe('abaa');
});

test('drops a job that nobody waits for, and lets one that has begun finish', async () => {
  const visitor = new AbortController();
  const order = orderOf(new WorkQueue({ ...limits, maxWaiting: 10 }), 'aaab', {
    a: visitor.signal,
  });
  visitor.abort();
  expect(await order).toBe('ab');
});
