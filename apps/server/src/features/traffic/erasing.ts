import { baseName, parentPath } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import { HOUR } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { groupBy } from '../../base/group-by';
import { pagesOf } from '../../db/pages';
import type { TrafficDb } from '../../db/tables';
import { type Erased, foldersAbove, type Stay } from '../../tree/erased';
import { pathIn, type Scope } from './scopes';
import { floorTo } from './tables';

/** What the log shows in place of a path. Its rows stay, so that the workspace's totals do. */
const ERASED_PATH = '/(erased)';

export async function eraseTraffic({ traffic }: Deps<'traffic'>, erased: Erased): Promise<void> {
  const byFolder = groupBy(
    erased.stays,
    (stay) => `${foldersAbove(stay)} ${parentPath(stay.path)}`,
  );
  for (const stays of byFolder.values()) {
    for (const [depth, id] of foldersAbove(stays[0]).entries())
      await eraseNames(traffic, { id, depth }, stays);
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

/** The stays must all be in one folder. They are looked for together, since there may be very many. */
async function eraseNames(traffic: TrafficDb, scope: Scope, stays: [Stay, ...Stay[]]) {
  const [{ path }] = stays;
  const folder = pathIn(scope, parentPath(path)).replace(/\/?$/, '/');
  const prefix = stays.length === 1 ? `${folder}${baseName(path)}/` : folder;
  const isNear = sql<boolean>`
    "scopeId" = ${scope.id} and substr(path || '/', 1, ${sql.lit([...prefix].length)}) = ${prefix}
  `;
  const since = stays.reduce(
    (first, stay) => Math.min(first, stay.since),
    Number.POSITIVE_INFINITY,
  );
  const until = stays.reduce((last, stay) => Math.max(last, stay.until), 0);
  const byName = groupBy(stays, (stay) => baseName(stay.path));
  const staysOf = (row: { path: string }) =>
    byName.get(row.path.slice(folder.length).split('/')[0] ?? '') ?? [];

  const hits = traffic
    .selectFrom('hits')
    .select(['at', 'id', 'path'])
    .where(isNear)
    .where((eb) => eb.between('at', since, until));
  for await (const page of pagesOf(hits, ['at', 'id'])) {
    const ids = page
      .filter((hit) => staysOf(hit).some((stay) => stay.since <= hit.at && hit.at <= stay.until))
      .map(({ id }) => id);
    if (ids.length === 0) continue;
    await traffic
      .updateTable('hits')
      .set({ path: ERASED_PATH, searchKey: ERASED_PATH, subject: null })
      .where('id', 'in', ids)
      .execute();
  }

  const hours = traffic
    .selectFrom('fileHours')
    .select(['start', 'path'])
    .where(isNear)
    .where((eb) => eb.between('start', floorTo(since, HOUR), until));
  for await (const page of pagesOf(hours, ['start', 'path'])) {
    const named = page.filter((row) =>
      staysOf(row).some((stay) => stay.since < row.start + HOUR && row.start <= stay.until),
    );
    for (const [start, rows] of groupBy(named, (row) => row.start)) {
      await traffic
        .deleteFrom('fileHours')
        .where((eb) => eb.and({ scopeId: scope.id, start }))
        .where(
          'path',
          'in',
          rows.map((row) => row.path),
        )
        .execute();
    }
  }
}
