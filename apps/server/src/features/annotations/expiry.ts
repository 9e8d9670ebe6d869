import { sql } from 'kysely';
import { MINUTE } from '../../base/clock';
import type { JobKind } from '../../jobs/job-kind';
import { EXPIRY_JOB } from '../../tree/annotations';
import { recordChanges } from '../../tree/change-log';
import { changeDueFiles } from '../../tree/due-files';
import { withNewest } from '../../tree/lookup';
import { changeNodes } from '../../tree/tallies';
import { removeVersions, versionRows } from '../../tree/versions';

const runSlice: JobKind['runSlice'] = (deps) => {
  const now = deps.clock.now();
  const isDue = sql<boolean>`"purgeAt" <= ${now} and locked = 0 and coalesce("retainUntil", 0) <= ${now}`;
  return changeDueFiles(deps, isDue, async (tree, files) => {
    for (const file of files)
      await recordChanges(tree, 'purged', [await withNewest(tree.db, file)]);
    const ids = files.map(({ node }) => node.id);
    await changeNodes(tree, ids, () => removeVersions(tree, versionRows('fileId', 'in', ids), ids));
  });
};

/** The recurring one finds what waited for a lock, and what a restore has brought without its job. */
export const EXPIRY_JOBS: readonly JobKind[] = [
  { name: EXPIRY_JOB, runSlice },
  { name: 'expire-files', interval: MINUTE, runSlice },
];
