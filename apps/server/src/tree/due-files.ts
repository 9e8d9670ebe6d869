import type { Expression, SqlBool } from 'kysely';
import { operatorIn } from '../base/actor';
import { groupBy } from '../base/group-by';
import type { Db } from '../db/tables';
import { run } from '../db/trips';
import type { SliceResult } from '../jobs/job-kind';
import { findPlaces, type Place, topOf } from './places';
import { selectWorkspace, type WriteDeps, writeTree } from './transactions';
import type { WritableTree } from './tree';

const SLICE_FILES = 200;

/**
 * One slice of a job that changes the files whose time has come, in whichever workspaces they are.
 * @param isDue A condition on `nodes`, which `change` must make false.
 */
export async function changeDueFiles(
  deps: WriteDeps,
  isDue: Expression<SqlBool>,
  change: (tree: WritableTree, files: Place[]) => Promise<void>,
): Promise<SliceResult> {
  async function findDue(db: Db, among?: readonly Place[]): Promise<Place[]> {
    const due = db.selectFrom('nodes').select('id').where(isDue).limit(SLICE_FILES);
    const wanted = among
      ? due.where(
          'id',
          'in',
          among.map(({ node }) => node.id),
        )
      : due;
    const ids = (await wanted.execute()).map(({ id }) => id);
    const places = await findPlaces(db, ids);
    return ids.flatMap((id) => places.get(id) ?? []);
  }

  const found = await findDue(deps.db);
  let hasErased = false;
  for (const [workspaceId, some] of groupBy(found, (file) => topOf(file).id)) {
    // Files that are being erased are in no workspace, and will be gone by the next run.
    if ((await run(deps.db, selectWorkspace({ id: workspaceId }))).length === 0) {
      hasErased = true;
      continue;
    }
    await writeTree(deps, operatorIn(workspaceId), null, async (tree) => {
      // Again, since a file may have been given more time meanwhile.
      const files = await findDue(tree.db, some);
      if (files.length > 0) await change(tree, files);
    });
  }
  return found.length < SLICE_FILES || hasErased ? 'finished' : 'unfinished';
}
