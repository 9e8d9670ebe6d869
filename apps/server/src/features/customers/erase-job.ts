import { sql } from 'kysely';
import { DAY, MINUTE } from '../../base/clock';
import type { Deps, Services } from '../../base/deps';
import { reassignReleased, sweepBlobsOf } from '../../blobs/sweep';
import { scrub } from '../../db/scrub';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import type { JobKind, Slice, SliceResult } from '../../jobs/job-kind';
import { type Erased, foldersAbove } from '../../tree/erased';
import { folderLevels, isFileIn } from '../../tree/subtree';
import { changeNodes } from '../../tree/tallies';
import { releaseBlobsOf, versionRows } from '../../tree/versions';
import { eraseChanges } from './erase-changes';
import type { ErasureTable } from './tables';
import { describeErased } from './traces';

declare module '../../base/deps' {
  interface Services {
    /** Runs every feature's `erase`. */
    eraseTraces(erased: Erased): Promise<void>;
    /** Has every server remove the variants of files that are gone. */
    purgeUnusedVariants(workspaceId: string): Promise<void>;
  }
}

const SLICE_NODES = 2000;

/** How long a finished job can be asked about. */
const REPORT_LIFETIME = 30 * DAY;

export const eraseJob: JobKind = { name: 'erase', concurrency: 4, runSlice: eraseSlice };

/** Takes up the erasures that had to wait for a backup, and those that a restore has brought. */
const resumeJob: JobKind = {
  name: 'resume-erasures',
  interval: MINUTE,
  async runSlice({ db, clock }) {
    const open = await db.selectFrom('erasures').select('id').where('isDone', '=', 0).execute();
    for (const { id } of open) {
      await db
        .insertInto('jobs')
        .values({ id, kind: eraseJob.name, runAt: clock.now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    return 'finished';
  },
};

export const ERASE_JOBS = [eraseJob, resumeJob];

/** First the traces, which are found by way of the nodes; then the nodes; then the bytes. */
async function eraseSlice(deps: Services, { id, signal }: Slice): Promise<SliceResult> {
  const { db, traffic, clock } = deps;
  const erasure = await db
    .selectFrom('erasures')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!erasure || erasure.isDone) return 'finished';
  const update = db.updateTable('erasures').where('id', '=', id);

  if (erasure.places !== null) {
    const erased = await describeErased(db, { ...erasure, places: erasure.places });
    await deps.eraseTraces(erased);
    await eraseChanges(db, erased);
    // Bytes that were replaced or purged a moment ago are known only by the root of whoever did it.
    const above = new Set(erased.stays.flatMap(foldersAbove));
    await reassignReleased(db, [...above, ...erased.rootIds], id);
    await update.set({ places: null }).execute();
    return 'unfinished';
  }
  if (await deleteSomeNodes(deps, erasure)) return 'unfinished';

  const swept = await sweepBlobsOf(deps, id, signal);
  if (swept === 'some') return 'unfinished';
  await deps.purgeUnusedVariants(erasure.workspaceId);
  if (swept === 'all' && (await scrub(db)) && (await scrub(traffic))) {
    await update.set({ isDone: 1, expiresAt: clock.now() + REPORT_LIFETIME }).execute();
  }
  return 'finished';
}

/** Says whether there were any. The tallies stay true, for `check` and for the job's progress. */
async function deleteSomeNodes(
  deps: Deps<'db' | 'clock'>,
  { id: rootId, workspaceId }: Pick<ErasureTable, 'id' | 'workspaceId'>,
): Promise<boolean> {
  const ids = await findLeaves(deps.db, rootId);
  if (ids.length === 0) return false;
  await concurrentTransaction(deps.db).execute(async (db) => {
    // Like any write to the tree, so that no other releases a blob that a copy shares with these.
    await db
      .updateTable('workspaces')
      .set({ lastWrite: sql`"lastWrite" + 1` })
      .where('id', '=', workspaceId)
      .execute();
    const tree = { db, now: deps.clock.now(), actor: { rootId } };
    const versions = versionRows('fileId', 'in', ids);
    await changeNodes(tree, ids, async () => {
      await releaseBlobsOf(tree, versions);
      await db.deleteFrom('versions').where(versions).execute();
      await db.deleteFrom('nodes').where('id', 'in', ids).execute();
    });
  });
  return true;
}

/** Some of the files below a folder or, when there are none, of the deepest folders. */
async function findLeaves(db: Db, id: string): Promise<string[]> {
  const files = await db
    .selectFrom('nodes')
    .select('id')
    .where(isFileIn({ id }))
    .limit(SLICE_NODES)
    .execute();
  if (files.length > 0) return files.map((file) => file.id);
  const folders = await db
    .selectFrom(folderLevels({ id }).as('levels'))
    .selectAll()
    .orderBy('depth', 'desc')
    .limit(SLICE_NODES)
    .execute();
  return folders.filter(({ depth }) => depth === folders[0]?.depth).map((folder) => folder.id);
}
