import { statfs } from 'node:fs/promises';
import { layoutOf } from '../../base/data-dir';
import type { Deps } from '../../base/deps';
import type { Engine } from '../../db/engine';
import type { Meter, Sample } from './meter';
import { sharedReading } from './shared-reading';

export type StoreUsage = Pick<Engine, 'poolUsage'>;

export function measureStores(
  meter: Meter,
  { config, readiness, log }: Deps<'config' | 'readiness' | 'log'>,
  { poolUsage }: StoreUsage,
): void {
  // These come first, and so are read before the scrape's own queries take any connection.
  for (const [field, help] of [
    ['busy', 'Connections to the database that are in use.'],
    ['limit', 'The most connections that may be in use.'],
    ['waiting', 'Queries that wait for a connection.'],
  ] as const) {
    meter.gauge(`database_pool_${field}`, help, ['pool'], () =>
      Object.entries(poolUsage()).map(([pool, usage]) => [[pool], usage[field]]),
    );
  }

  meter.gauge('store_up', '1 if the store answers, as /readyz asks it.', ['store'], async () =>
    Object.entries(await readiness.stores()).map(([store, isUp]) => [[store], Number(isUp)]),
  );

  // The blobs may have a volume of their own.
  const folders = {
    data: config.dataDir,
    ...(!config.s3 && { files: layoutOf(config.dataDir).blobs }),
  };
  const disks = Object.entries(folders).map(([disk, folder]) =>
    sharedReading(log, async () => [{ disk, ...(await statfs(folder)) }]),
  );
  const bytesOf = (blocks: 'bavail' | 'blocks') => async () =>
    (await Promise.all(disks.map((read) => read())))
      .flat()
      .map((room): Sample => [[room.disk], room[blocks] * room.bsize]);
  meter.gauge('disk_free_bytes', 'The room that is left on a disk.', ['disk'], bytesOf('bavail'));
  meter.gauge('disk_size_bytes', 'The size of that disk.', ['disk'], bytesOf('blocks'));
}
