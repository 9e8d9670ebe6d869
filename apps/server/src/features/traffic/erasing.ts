import { sql } from 'kysely';
import { HOUR } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { pagesOf } from '../../db/pages';
import type { TrafficDb } from '../../db/tables';
import type { Erased, Stay } from '../../tree/erased';
import { pathIn, type Scope } from './scopes';
import { floorTo } from './tables';

/** What the log shows in place of a path. Its rows stay, so that the workspace's totals do. */
const ERASED_PATH = '/(erased)';

export async function eraseTraffic({ traffic }: Deps<'traffic'>, erased: Erased): Promise<void> {
  for (const stay of erased.stays) {
    const above = stay.trail.split('/').slice(0, -1);
    for (const [depth, id] of above.entries()) await eraseNames(traffic, { id, depth }, stay);
  }
  for (const scopeId of erased.rootIds) {
    const hits = traffic.selectFrom('hits').select('id').where('scopeId', '=', scopeId).limit(5000);
    const deleteSome = traffic.deleteFrom('hits').where('id', 'in', hits);
    while ((await deleteSome.executeTakeFirst()).numDeletedRows > 0n);
    for (const table of ['minutes', 'fileHours'] as const) {
      await traffic.deleteFrom(table).where('scopeId', '=', scopeId).execute();
    }
  }
}

async function eraseNames(traffic: TrafficDb, scope: Scope, stay: Stay): Promise<void> {
  const prefix = `${pathIn(scope, stay.path)}/`;
  const isInFolder = sql<boolean>`
    "scopeId" = ${scope.id} and substr(path || '/', 1, ${sql.lit([...prefix].length)}) = ${prefix}
  `;

  const hits = traffic
    .selectFrom('hits')
    .select(['at', 'id'])
    .where(isInFolder)
    .where((eb) => eb.between('at', stay.since, stay.until));
  for await (const page of pagesOf(hits, ['at', 'id'])) {
    const ids = page.map(({ id }) => id);
    await traffic
      .updateTable('hits')
      .set({ path: ERASED_PATH, searchKey: ERASED_PATH, subject: null })
      .where('id', 'in', ids)
      .execute();
  }

  const hours = traffic
    .selectFrom('fileHours')
    .select('start')
    .distinct()
    .where(isInFolder)
    .where((eb) => eb.between('start', floorTo(stay.since, HOUR), stay.until));
  for (const { start } of await hours.execute()) {
    await traffic.deleteFrom('fileHours').where(isInFolder).where('start', '=', start).execute();
  }
}
