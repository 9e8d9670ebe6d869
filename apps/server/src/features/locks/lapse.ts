import { sql } from 'kysely';
import { operatorIn } from '../../base/actor';
import { MINUTE } from '../../base/clock';
import { groupBy } from '../../base/group-by';
import { defer } from '../../db/trips';
import type { JobKind } from '../../jobs/job-kind';
import { findPlaces, topOf } from '../../tree/places';
import { changeNodes } from '../../tree/tallies';
import { writeTree } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';

const SLICE_FILES = 200;

/** Takes each `retainUntil` that has passed out of its folders' tallies. No refusal relies on it. */
export const lapseJob: JobKind = {
  name: 'lapse-retention',
  interval: MINUTE,
  async runSlice(deps) {
    const lapsed = await deps.db
      .selectFrom('nodes')
      .select('id')
      .where('retainUntil', '<=', deps.clock.now())
      .limit(SLICE_FILES)
      .execute();
    const ids = lapsed.map(({ id }) => id);
    const places = await findPlaces(deps.db, ids);
    const files = ids.flatMap((id) => places.get(id) ?? []);
    for (const [workspaceId, some] of groupBy(files, (file) => topOf(file).id)) {
      const fileIds = some.map(({ node }) => node.id);
      await writeTree(deps, operatorIn(workspaceId), null, (tree) => clearLapsed(tree, fileIds));
    }
    return ids.length < SLICE_FILES ? 'finished' : 'unfinished';
  },
};

function clearLapsed(tree: WritableTree, ids: string[]): Promise<void> {
  const update = tree.db
    .updateTable('nodes')
    .set({ retainUntil: null, lockCount: sql`locked` })
    .where('id', 'in', ids)
    // Again, since one may have been put later meanwhile.
    .where('retainUntil', '<=', tree.now);
  return changeNodes(tree, ids, () => defer(tree.db, update));
}
