import { expect, onTestFinished, test, vi } from 'vitest';
import { runRecurringJobs } from '../../../../testing/jobs';
import { startTestServer } from '../../../../testing/start-server';
import { HOUR, MINUTE, SECOND } from '../base/clock';
import { claimJob, enqueue, requestRun } from './queue';
import { JobRunner } from './runner';

/** `runnerOf` stands for one more server on the same database. */
async function setUp() {
  const server = await startTestServer({ LOG_LEVEL: 'silent' });
  const { db, clock } = server.deps;
  const runners = [];
  onTestFinished(() => Promise.all(runners.map((runner) => runner.stop())).then(server.stop));
  return {
    server,
    runnerOf: (...kinds) => runners[runners.push(new JobRunner(server.deps, kinds)) - 1],
    add: (kind, id, delay = 0) => enqueue(db, kind, id, clock.now() + delay),
    rowsOf: ({ name }) => db.selectFrom('jobs').selectAll().where('kind', '=', name).execute(),
  };
}

const kindOf = (name, runSlice = async () => 'finished', options = {}) => ({
  name,
  runSlice: vi.fn(runSlice),
  ...options,
});

const idsRunBy = ({ runSlice }) => runSlice.mock.calls.map(([, { id }]) => id);

test('each job is run once, by one of the servers, and not before it is due', async () => {
  const { add, runnerOf, rowsOf } = await setUp();
  const kind = kindOf('work', undefined, { concurrency: 4 });
  const ids = Array.from({ length: 20 }, (_, nth) => `job-${nth + 10}`);
  for (const id of ids) await add(kind, id);
  await add(kind, 'later', HOUR);

  await Promise.all([runnerOf(kind).drain(), runnerOf(kind).drain()]);
  expect(idsRunBy(kind).sort()).toEqual(ids);
  expect(await rowsOf(kind)).toMatchObject([{ id: 'later' }]);
});

test('a run that is requested while the job runs, or sooner than it is due, is not lost', async () => {
  const { server, add, runnerOf, rowsOf } = await setUp();
  const { db, clock } = server.deps;
  const kind = kindOf('work');
  kind.runSlice.mockImplementationOnce(async () => {
    await requestRun(db, kind, 'a', clock.now());
    await requestRun(db, kind, 'a', clock.now() + HOUR);
    return 'finished';
  });
  await add(kind, 'a', HOUR);
  await requestRun(db, kind, 'a', clock.now());

  await runnerOf(kind).drain();
  expect(idsRunBy(kind)).toEqual(['a', 'a']);
  expect(await rowsOf(kind)).toEqual([]);
});

test('a job is not queued if its transaction fails', async () => {
  const { server, rowsOf } = await setUp();
  const kind = kindOf('work');
  const failing = server.deps.db.transaction().execute(async (db) => {
    await enqueue(db, kind, 'a', 0);
    throw new Error('No');
  });
  await expect(failing).rejects.toThrow('No');
  expect(await rowsOf(kind)).toEqual([]);
});

test('others pass between the slices of a long job', async () => {
  const { add, runnerOf } = await setUp();
  let slicesLeft = 3;
  const kind = kindOf('work', async (_, { id }) =>
    id === 'long' && --slicesLeft > 0 ? 'unfinished' : 'finished',
  );
  await add(kind, 'long', -2 * SECOND);
  await add(kind, 'short', -SECOND);
  await runnerOf(kind).drain();
  expect(idsRunBy(kind)).toEqual(['long', 'short', 'long', 'long']);
});

test('a job that fails waits twice as long each time, up to ten minutes', async () => {
  const { server, add, rowsOf } = await setUp();
  const kind = kindOf('work', () => Promise.reject(new Error('No')));
  let now = server.deps.clock.now();
  const runner = new JobRunner({ ...server.deps, clock: { now: () => now } }, [kind]);
  await add(kind, 'a', -SECOND);

  const waits = [];
  while (waits.length < 11) {
    await runner.drain();
    const [{ runAt }] = await rowsOf(kind);
    waits.push((runAt - now) / SECOND);
    now = runAt;
  }
  await runner.stop();
  expect(waits).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600]);
});

test('a job that hangs holds up no other kind, and is told when the server stops', async () => {
  const { add, runnerOf, rowsOf } = await setUp();
  const hanging = kindOf(
    'hanging',
    (_, { signal }) =>
      new Promise((end) => signal.addEventListener('abort', () => end('unfinished'))),
  );
  const quick = kindOf('quick');
  await add(hanging, 'a', -SECOND);
  for (const id of 'bc') await add(quick, id);
  const runner = runnerOf(hanging, quick);
  runner.start();
  await expect.poll(() => rowsOf(quick), { timeout: 20_000 }).toEqual([]);

  await runner.stop();
  expect(await rowsOf(hanging)).toMatchObject([{ id: 'a', claim: null }]);
});

test('the job of a server that has died is taken over after a minute', async () => {
  const { server, add, runnerOf } = await setUp();
  const kind = kindOf('work');
  await add(kind, 'a');
  await claimJob(server.deps.db, 'a', server.deps.clock.now());
  const runner = runnerOf(kind);
  await runner.drain();
  expect(idsRunBy(kind)).toEqual([]);

  server.skip(MINUTE);
  await runner.drain();
  expect(idsRunBy(kind)).toEqual(['a']);
});

test('a recurring job runs at the start, and then once in each interval among all servers', async () => {
  const { server, runnerOf } = await setUp();
  const kind = kindOf('chore', undefined, { interval: HOUR });
  const runners = [runnerOf(kind), runnerOf(kind)];
  for (const runner of runners) await runner.drain();
  async function runsAfter(time) {
    server.skip(time);
    await Promise.all(runners.map((runner) => runner.drain()));
    return kind.runSlice.mock.calls.length;
  }
  expect([await runsAfter(HOUR / 2), await runsAfter(HOUR / 2), await runsAfter(0)]).toEqual([
    2, 3, 3,
  ]);
});

test('expired rows are deleted, however many, and no others', async () => {
  const { server } = await setUp();
  const { db, clock } = server.deps;
  const expired = Array.from({ length: 4500 }, (_, nth) => ({
    key: `${nth}`,
    count: 1,
    expiresAt: 0,
  }));
  const live = { key: 'live', count: 1, expiresAt: clock.now() + HOUR };
  await db
    .insertInto('rateLimits')
    .values([...expired, live])
    .execute();
  await runRecurringJobs(server);
  expect(await db.selectFrom('rateLimits').selectAll().execute()).toEqual([live]);
});
