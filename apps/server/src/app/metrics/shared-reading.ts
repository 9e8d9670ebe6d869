import type { Logger } from 'pino';
import { waitAtMost } from '../../base/work-queue';

/** Well within the ten seconds that Prometheus gives a scrape. */
const PATIENCE_SECONDS = 3;

/**
 * Lets several gauges and scrapes share one reading of a store. If the store fails or is slow they
 * get no rows, so that the other metrics still arrive when they are most needed.
 */
export function sharedReading<Row>(log: Logger, read: () => Promise<Row[]>): () => Promise<Row[]> {
  let reading: Promise<Row[]> | undefined;
  return () => {
    reading ??= read().finally(() => {
      reading = undefined;
    });
    return waitAtMost(PATIENCE_SECONDS, reading).catch((error) => {
      log.info(error, 'A metric was left out');
      return [];
    });
  };
}
