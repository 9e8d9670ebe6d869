import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { photo } from '../../../../../testing/images';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { DAY, HOUR, MINUTE } from '../../base/clock';
import { MAX_SCANNED } from './logs';

const server = serverForTests();
const lastHour = () => ({ from: new Date(Date.now() - HOUR), to: new Date(Date.now() + HOUR) });

/** The series, once it has this many requests. */
function seriesWith({ client }, requests, range = lastHour()) {
  return vi.waitFor(
    async () => {
      const { data } = await client.traffic.series(range);
      expect(data.totals.requests).toBe(requests);
      return data;
    },
    { timeout: 40_000, interval: 200 },
  );
}

function emitHit(target, { workspace }, fields?) {
  const hit = {
    workspaceId: workspace.id,
    folderIds: [workspace.id],
    at: Date.now(),
    kind: 'file',
    method: 'GET',
    host: 'cdn.example',
    path: '/a.txt',
    status: 200,
    cache: 'HIT',
    duration: 1,
    sentBytes: 10,
    receivedBytes: 0,
    originalBytes: null,
  };
  target.deps.events.emit('hit', { ...hit, ...fields });
}

test('every total equals what the client saw', async () => {
  const owner = await workspaceOwner(server);
  const jpeg = await photo();
  const [image, clip] = [
    await owner.upload('/a.jpg', jpeg),
    await owner.upload('/clip.mp4', 'x'.repeat(1000)),
  ];
  const seen = [];
  for (const [url, init] of [
    [`${image.url}&w=100`],
    [`${image.url}&w=100`],
    [clip.latestUrl],
    [clip.url, { headers: { range: 'bytes=0-9' } }],
    [clip.url, { method: 'HEAD' }],
    [
      clip.url,
      {
        headers: {
          'if-modified-since': new Date(Date.now() + DAY).toUTCString(),
          'if-none-match': '*',
        },
      },
    ],
    [`${server.cdnUrl}/${owner.workspace.path}/missing`],
  ]) {
    const response = await fetch(url, init);
    seen.push({
      bytes: (await response.arrayBuffer()).byteLength,
      isHit: response.headers.get('x-cache') === 'HIT',
    });
  }
  await fetch(`${server.cdnUrl}/no-such-workspace/a.jpg`);

  const { totals, buckets } = await seriesWith(owner, 9);
  const { data: rows } = await owner.client.traffic.rawLogs(lastHour());
  expect(totals).toEqual({
    requests: 9,
    uploads: 2,
    incoming: jpeg.length + 1000,
    outgoing: seen.reduce((sum, { bytes }) => sum + bytes, 0),
    cacheHits: seen.filter(({ isHit }) => isHit).length,
    imageOperations: 2,
    savedBytes: 2 * (jpeg.length - seen[0].bytes),
    statuses: { '2xx': 7, '3xx': 1, '4xx': 1, '5xx': 0 },
    averageTime: expect.closeTo(rows.reduce((sum, { time }) => sum + time, 0) / 9),
    memoryUsage: expect.any(Number),
  });
  expect(buckets.at(-1).memoryUsage).toBeGreaterThan(0);
  expect(rows.map(({ kind }) => kind)).toEqual([
    ...Array(5).fill('file'),
    'image',
    'image',
    'upload',
    'upload',
  ]);
  expect((await owner.client.traffic.topFiles({ ...lastHour(), by: 'requests' })).data).toEqual([
    { path: '/clip.mp4', requests: 4, bytes: 1010 },
    { path: '/a.jpg', requests: 2, bytes: 2 * seen[0].bytes },
  ]);
});

test('a token sees the traffic below its root alone, and no signature or address is kept', async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({
    root: '/customers/1',
    permissions: ['files:read', 'files:write', 'analytics:read'],
  });
  await fetch((await customer.upload('/docs/mine.txt')).url);
  await fetch((await owner.upload('/customers/other.txt')).url);

  await seriesWith(owner, 4);
  expect(await seriesWith(customer, 2)).toMatchObject({ hasMemory: false });
  const { traffic } = customer.client;
  expect((await traffic.logs(lastHour())).data.rows.map(({ path }) => path)).toEqual([
    '/docs/mine.txt',
    '/docs/mine.txt',
  ]);
  expect((await traffic.logs({ ...lastHour(), search: 'customers' })).data.rows).toEqual([]);
  expect((await traffic.topFiles({ ...lastHour(), by: 'bytes' })).data).toMatchObject([
    { path: '/docs/mine.txt' },
  ]);
  expect(
    JSON.stringify(await server.deps.traffic.selectFrom('hits').selectAll().execute()),
  ).not.toMatch(/signature|127\.0\.0\.1|::1/);
  expect(
    (await (await owner.customer({ root: '/2' })).client.traffic.series(lastHour())).status,
  ).toBe(403);
});

test('the log is sorted, filtered, searched and paged on the server', async () => {
  const owner = await workspaceOwner(server);
  for (const [index, sentBytes] of [5, 9, 1, 9].entries()) {
    emitHit(server, owner, { path: `/É ${index}%`, sentBytes, kind: index % 2 ? 'image' : 'file' });
  }
  await seriesWith(owner, 4);

  async function order(query) {
    const indexes = [];
    let cursor: string | undefined;
    do {
      const { data } = await owner.client.traffic.logs({
        ...lastHour(),
        ...query,
        limit: 1,
        cursor,
      });
      indexes.push(...data.rows.map(({ path }) => path.at(-2)));
      cursor = data.nextCursor;
    } while (cursor);
    return indexes.join('');
  }
  expect(await order()).toBe('3210');
  expect(await order({ order: 'asc' })).toBe('0123');
  expect(await order({ sort: 'sent' })).toBe('3102');
  expect(await order({ kind: 'image' })).toBe('31');
  expect(await order({ search: 'é 2%' })).toBe('2');
  expect(await order({ search: 'CDN.example' })).toBe('3210');
});

test('times on the wire are at UTC+3, and what is waiting at shutdown is written', async () => {
  const owner = await workspaceOwner(server);
  const day = new Date(Date.now() - 2 * DAY).toISOString().slice(0, 10);
  emitHit(server, owner, { at: Date.parse(`${day}T10:00:30Z`) });
  await server.restart();

  const raw = (start, end) =>
    owner.http('POST /cdn/logs/traffic/raw', { start: `${day} ${start}`, end: `${day} ${end}` });
  expect((await raw('13:00:30', '13:00:31')).body).toMatchObject([
    { date: `${day}T10:00:30.000Z`, recievedBytes: 0 },
  ]);
  expect((await raw('13:00:00', '13:00:30')).body).toEqual([]);
  expect((await raw('10:00:00', '11:00:00')).body).toEqual([]);
  expect([
    (await raw('25:00:00', '26:00:00')).status,
    (await raw('13:00:00', '12:00:00')).status,
  ]).toEqual([400, 400]);
});

test.each([
  ['Asia/Tehran', '2025-06-01T20:30:00Z', 24],
  ['Europe/Stockholm', '2025-03-29T23:00:00Z', 23],
  ['Europe/Stockholm', '2025-10-25T22:00:00Z', 25],
])(
  'in %s, the day from %s has %i hours, and each is counted once',
  async (timeZone, midnight, hours) => {
    const owner = await workspaceOwner(server);
    const start = Date.parse(midnight);
    for (let hour = -1; hour <= hours; hour++)
      emitHit(server, owner, { at: start + hour * HOUR + MINUTE });
    const range = (before, length) => ({
      from: new Date(start - before),
      to: new Date(start + length),
      timeZone,
    });

    const byDay = await seriesWith(owner, hours + 2, range(DAY, 6 * DAY));
    expect(byDay.buckets.slice(0, 4).map(({ requests }) => requests)).toEqual([1, hours, 1, 0]);
    expect(byDay.buckets[1].start).toEqual(new Date(midnight));
    const byHour = await seriesWith(owner, hours, range(0, hours * HOUR));
    expect(byHour.buckets.map(({ requests }) => requests)).toEqual(Array(hours).fill(1));
  },
);

test('totals, buckets, the log and top files agree for any range, and adjoining ranges add up', async () => {
  const owner = await workspaceOwner(server);
  const { traffic } = owner.client;
  const start = Math.floor(Date.now() / HOUR) * HOUR - 5 * HOUR;
  // Many on the very start of a second, a minute or an hour.
  const offset = fc.oneof(
    ...[1, 1000, MINUTE, HOUR].map((unit) => fc.nat((3 * HOUR) / unit).map((n) => n * unit)),
  );
  const hits = fc.sample(
    fc.record({
      offset,
      file: fc.nat(4),
      sentBytes: fc.nat(99),
      status: fc.constantFrom(200, 304, 404),
      kind: fc.constantFrom('file', 'image', 'preview'),
    }),
    { seed: 1, numRuns: 300 },
  );
  for (const { offset, file, ...hit } of hits) {
    const originalBytes = hit.kind === 'image' ? 100 : null;
    emitHit(server, owner, { ...hit, originalBytes, at: start + offset, path: `/${file}` });
  }
  await seriesWith(owner, hits.length, { from: new Date(start), to: new Date() });

  async function expectAgreement(from, to) {
    const range = { from: new Date(start + from), to: new Date(start + to) };
    const due = hits.filter(({ offset }) => offset >= from && offset < to);
    const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
    const images = due.filter(({ kind }) => kind === 'image');
    const delivered = due.filter(({ kind, status }) => kind !== 'preview' && status < 400);

    const { totals, buckets } = (await traffic.series(range)).data;
    expect(totals).toMatchObject({
      requests: due.length,
      outgoing: sum(due, 'sentBytes'),
      imageOperations: images.length,
      savedBytes: 100 * images.length - sum(images, 'sentBytes'),
      statuses: { '4xx': due.filter(({ status }) => status === 404).length },
    });
    expect(sum(buckets, 'requests')).toBe(due.length);
    expect(buckets.filter((bucket) => to > from && bucket.start >= range.to)).toEqual([]);
    expect((await traffic.logs({ ...range, limit: 1000 })).data.rows).toHaveLength(due.length);
    const top = (await traffic.topFiles({ ...range, by: 'requests' })).data;
    expect([sum(top, 'requests'), sum(top, 'bytes')]).toEqual([
      delivered.length,
      sum(delivered, 'sentBytes'),
    ]);
  }

  const second = offset.map((time) => time - (time % 1000));
  await fc.assert(
    fc.asyncProperty(fc.tuple(second, second, second), async (cuts) => {
      const [a, b, c] = cuts.toSorted((x, y) => x - y);
      await expectAgreement(a, b);
      await expectAgreement(b, c);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('memory is weighted by time since the workspace began, whatever the range', async () => {
  const { client, workspace } = await workspaceOwner(server);
  const began = Math.floor(Date.now() / (15 * MINUTE)) * 15 * MINUTE - 30 * MINUTE;
  await server.deps.db
    .updateTable('workspaces')
    .set({ createdAt: began })
    .where('id', '=', workspace.id)
    .execute();
  const fullQuarter = {
    scopeId: workspace.id,
    start: began + 15 * MINUTE,
    bytes: 15_000,
    samples: 15,
  };
  await server.deps.traffic.insertInto('memory').values(fullQuarter).execute();

  for (const hours of [1, 24, 72, 720]) {
    const range = { from: new Date(began - hours * HOUR), to: new Date(began + 30 * MINUTE) };
    expect((await client.traffic.series(range)).data.totals.memoryUsage).toBeGreaterThan(450);
    expect((await client.traffic.series(range)).data.totals.memoryUsage).toBeLessThanOrEqual(500);
  }
});

test("a pasted URL finds its file's requests, and a widget's own are told apart", async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({
    root: '/c',
    permissions: ['files:read', 'files:write', 'analytics:read'],
  });
  const { url, id } = await customer.upload('/été #1.jpg', await photo());
  await customer.upload('/other.txt');
  await (await fetch(`${url}&w=48&preview`)).arrayBuffer();
  expect((await seriesWith(customer, 3)).totals).toMatchObject({
    savedBytes: 0,
    imageOperations: 0,
  });

  const lasting = `${server.cdnUrl}/${owner.workspace.path}/c/%C3%A9t%C3%A9%20%231.jpg?w=9`;
  for (const [{ client }, search] of [
    [owner, lasting],
    [customer, lasting],
    [customer, url],
    [customer, `${server.cdnUrl}/${id}`],
  ]) {
    const { rows } = (await client.traffic.logs({ ...lastHour(), search })).data;
    expect(rows.map(({ kind }) => kind)).toEqual(['preview', 'upload']);
  }
});

describe('with more requests than are kept', () => {
  const small = serverForTests({ TRAFFIC_ROWS: '500', TRAFFIC_DAYS: '1' });
  const rowCount = async () =>
    (
      await small.deps.traffic
        .selectFrom('hits')
        .select((eb) => eb.fn.countAll().as('n'))
        .executeTakeFirst()
    ).n;

  test('totals stay exact through overload and pruning, and a search says when it stops short', async () => {
    const owner = await workspaceOwner(small);
    const range = lastHour();
    await small.deps.jobs.drain();
    emitHit(small, owner, { path: '/oldest.txt' });
    await seriesWith(owner, 1);
    for (let n = 0; n < MAX_SCANNED + 50; n++) emitHit(small, owner);
    const { totals } = await seriesWith(owner, MAX_SCANNED + 51);
    expect(await rowCount()).toBe(MAX_SCANNED + 1);
    expect((await owner.client.traffic.logs({ ...range, search: 'oldest' })).data).toMatchObject({
      rows: [],
      scanned: MAX_SCANNED,
    });

    await runRecurringJobs(small);
    expect(await rowCount()).toBe(500);
    small.skip(2 * DAY);
    await runRecurringJobs(small);
    expect(await rowCount()).toBe(0);
    expect((await owner.client.traffic.series(range)).data.totals).toEqual(totals);
    expect((await owner.client.traffic.logs(range)).data).toMatchObject({ rows: [], pruned: true });
  });
});
