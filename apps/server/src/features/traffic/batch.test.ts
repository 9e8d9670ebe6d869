import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serverForTests } from '../../../../../testing/server';
import { MINUTE } from '../../base/clock';
import { Batch } from './batch';
import { writeBatch } from './writing';

const server = serverForTests();

test('every request becomes its own row, however like the one before it is', async () => {
  const start = Date.now();
  const varying = {
    workspaceId: fc.constantFrom('first', 'second'),
    at: fc.nat(3 * MINUTE).map((offset) => start + offset),
    kind: fc.constantFrom('file', 'image'),
    method: fc.constantFrom('GET', 'HEAD'),
    host: fc.constantFrom('a.example.com', 'b.example.com'),
    path: fc.constantFrom('/1', `/it's "語" $1 ?.txt`),
    status: fc.constantFrom(200, 404),
    cache: fc.constantFrom('HIT', 'MISS'),
    duration: fc.constantFrom(0, 0.001, 12.345, 86_400_000),
    sentBytes: fc.constantFrom(0, 2 ** 40),
    receivedBytes: fc.nat(1),
    originalBytes: fc.constantFrom(null, 7),
    subject: fc.constantFrom(null, 'client 7', 'client 8'),
  };
  const fields = Object.keys(varying);
  const folderIds = [];
  const hits = [];
  for (const [n, other] of fc.sample(fc.record(varying), { seed: 1, numRuns: 600 }).entries()) {
    const field = fields[n % fields.length];
    hits.push({ ...(hits.at(-1) ?? other), [field]: other[field] });
  }

  const batch = new Batch(hits.length);
  for (const hit of hits) batch.add({ ...hit, folderIds });
  await writeBatch(server.deps.traffic, server.deps.db, batch);

  const rows = await server.deps.traffic
    .selectFrom('hits')
    .selectAll()
    .select('scopeId as workspaceId')
    .execute();
  const describe = (hit) => JSON.stringify(fields.map((field) => hit[field]));
  expect(rows.map(describe).sort()).toEqual(hits.map(describe).sort());
  expect(batch.groups.size).toBeLessThan(hits.length);
});
