import { setMaxListeners } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf } from '../body';
import { MAX_LINGERING_BYTES, MemoryCache } from './memory-cache';
import { costOf } from './workspace-cache';

const policyOf = (id, cacheAlgorithm = 'LRU') => ({
  id,
  cacheAlgorithm,
  maxMemory: 4 * costOf(100),
  cacheSeconds: 10,
  devMode: 0,
});

/** Asks for a body, and stores it on a miss. Says whether it was a hit. */
function request(cache, policy, blobId) {
  const address = addressOf(policy.id, blobId);
  if (cache.get(policy, address)) return true;
  cache.set(policy, address, { bytes: Buffer.alloc(100), metadata: { size: 100 } });
  return false;
}

test.each(['LRU', 'LFU'])('%s hits and misses as its definition does', (algorithm) => {
  const requests = fc.array(fc.constantFrom(...'abcdefg'), { maxLength: 100, size: 'max' });
  const property = fc.property(requests, (blobIds) => {
    const cache = new MemoryCache(Infinity, { now: () => 0 });
    let held = [];
    for (const id of blobIds) {
      const found = held.find((entry) => entry.id === id);
      const [victim] = algorithm === 'LRU' ? held : held.toSorted((a, b) => a.uses - b.uses);
      const leaving = found ?? (held.length === 4 && victim);
      held = [...held.filter((entry) => entry !== leaving), { id, uses: (found?.uses ?? 0) + 1 }];
      expect(request(cache, policyOf('a', algorithm), id)).toBe(found !== undefined);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('under the cap for the process, the workspace that holds the most gives way', () => {
  const cache = new MemoryCache(4 * costOf(100), { now: () => 0 });
  request(cache, policyOf('quiet'), 'a');
  for (const id of 'abcdefg') request(cache, policyOf('busy'), id);
  expect(Object.fromEntries(cache.usage())).toEqual({ quiet: costOf(100), busy: 3 * costOf(100) });
});

test('what has expired is freed without being asked for', () => {
  let now = 0;
  const cache = new MemoryCache(Infinity, { now: () => now });
  request(cache, policyOf('early'), 'a');
  now = 5000;
  request(cache, policyOf('late'), 'a');
  now = 10_000;
  cache.removeExpired();
  expect(cache.usage()).toEqual([['late', costOf(100)]]);
});

test('admits no large body while slow clients hold too many that it has evicted', () => {
  const SIZE = 4 * 1024 * 1024;
  const cache = new MemoryCache(Infinity, { now: () => 0 });
  const [bytes, clients] = [Buffer.alloc(SIZE), new AbortController()];
  setMaxListeners(0, clients.signal);
  const policyFor = (id) => ({ ...policyOf(id), maxMemory: 2 * costOf(SIZE) });
  function sendUntilRefused(id) {
    for (let count = 0; count < 100; count++) {
      const address = addressOf(id, String(count));
      const body = cache.set(policyFor(id), address, { bytes, metadata: { size: SIZE } });
      if (!body) return count;
      cache.hold(address, body, clients.signal);
    }
  }

  const share = 2 + MAX_LINGERING_BYTES / 2 / SIZE;
  expect(['a', 'b', 'c'].map(sendUntilRefused)).toEqual([share, share, 0]);
  expect(cache.admits(policyFor('a'), 100)).toBe(true);
  clients.abort();
  expect(cache.admits(policyFor('a'), SIZE)).toBe(true);
});
