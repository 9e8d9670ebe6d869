import { MINUTE, SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { requireRoom } from '../../base/disk-reserve';
import type { Hit } from '../../base/events';
import { Batch } from './batch';
import { writeBatch, writeMemorySample } from './writing';

/** A longer interval makes batches that delay requests, and a shorter one costs throughput. */
const FLUSH_INTERVAL = SECOND / 4;
const RETRY_DELAY = SECOND;
const SAMPLE_INTERVAL = MINUTE;

/** The most rows that wait to be written. */
const MAX_WAITING_ROWS = 100_000;

declare module '../../base/deps' {
  interface Services {
    /** The bytes in delivery's memory cache, by workspace. */
    memoryUsage(): ReadonlyMap<string, number>;
  }
}

/** Records every `hit`, off the response path. Returns a function that flushes and stops. */
export function startRecorder(
  deps: Deps<'config' | 'db' | 'traffic' | 'clock' | 'log' | 'events' | 'memoryUsage'>,
): () => Promise<void> {
  const { config, events, traffic, db, clock, log, memoryUsage } = deps;
  let filling = new Batch(MAX_WAITING_ROWS);
  /** A batch stays here until it is written, so that a fault delays its sums and never loses them. */
  let sealed: Batch | undefined;
  let running: Promise<void> | undefined;
  let retryAt = 0;
  let sampledAt = clock.now();
  /** A cache that has emptied is still sampled, or its last size would stand for ever. */
  const sampled = new Set<string>();

  async function flush() {
    if (!sealed) [sealed, filling] = [filling, new Batch(MAX_WAITING_ROWS)];
    if (sealed.totals.size > 0) {
      if (!config.databaseUrl) await requireRoom(config.dataDir);
      await writeBatch(traffic, db, sealed);
    }
    sealed = undefined;
  }

  async function sample() {
    if (clock.now() - sampledAt < SAMPLE_INTERVAL) return;
    sampledAt = clock.now();
    const usage = memoryUsage();
    for (const id of usage.keys()) sampled.add(id);
    await writeMemorySample(
      traffic,
      sampledAt,
      new Map(Array.from(sampled, (id) => [id, usage.get(id) ?? 0])),
    );
  }

  function tick(): Promise<void> {
    running ??= flush()
      .then(sample)
      .catch((error) => {
        retryAt = performance.now() + RETRY_DELAY;
        log.error(error, 'Traffic was not written, and will be tried again');
      })
      .finally(() => {
        running = undefined;
      });
    return running;
  }

  const record = (hit: Hit) => filling.add(hit);
  events.on('hit', record);
  const timer = setInterval(() => performance.now() >= retryAt && tick(), FLUSH_INTERVAL);

  return async () => {
    clearInterval(timer);
    events.off('hit', record);
    await running;
    if (sealed) await tick();
    await tick();
  };
}
