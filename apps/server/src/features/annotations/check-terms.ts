import { groupBy } from '../../base/group-by';
import type { Report } from '../../base/report';
import { listOf } from '../../db/json-tables';
import { pagesOf } from '../../db/pages';
import type { Db } from '../../db/tables';
import { snapshotOf } from '../../db/transactions';
import { termsOf } from '../../tree/annotations';
import { nameNode } from '../../tree/operator-names';
import { findPlaces, topOf } from '../../tree/places';

/** Compares each annotated node's tags and metadata with what filters would find it by. */
export async function checkTerms(database: Db, { problem }: Report): Promise<void> {
  const annotated = database
    .selectFrom('nodes')
    .select('id')
    .where((eb) =>
      eb('tags', 'is not', null)
        .or('metadata', 'is not', null)
        .or('id', 'in', eb.selectFrom('terms').select('nodeId')),
    );
  for await (const page of pagesOf(annotated, ['id'])) {
    const ids = page.map(({ id }) => id);
    for (const name of await snapshotOf(database).execute((db) => findOutOfStep(db, ids))) {
      problem(`${name}: filters go by other tags or metadata than it has.`);
    }
  }
}

async function findOutOfStep(db: Db, ids: string[]): Promise<string[]> {
  const places = await findPlaces(db, ids);
  const rows = await db.selectFrom('terms').selectAll().where('nodeId', 'in', ids).execute();
  const stored = groupBy(rows, ({ nodeId }) => nodeId);
  const tops = [...new Set(Array.from(places.values(), (place) => topOf(place).id))];
  const workspaces = await db
    .selectFrom('workspaces')
    .select('id')
    .where('id', 'in', listOf(db, tops))
    .execute();
  const workspaceIds = new Set(workspaces.map(({ id }) => id));
  const names: string[] = [];
  for (const place of ids.flatMap((id) => places.get(id) ?? [])) {
    const { id } = place.node;
    // A file that is being erased has left the workspace that its terms were made for.
    if (!workspaceIds.has(topOf(place).id)) continue;
    const terms = (stored.get(id) ?? []).map(({ term }) => term);
    const due = termsOf(topOf(place).id, place.node);
    if (terms.sort().join() !== due.sort().join()) names.push(await nameNode(db, id));
  }
  return names;
}
