import { sql } from 'kysely';
import { MINUTE } from '../../base/clock';
import { defer } from '../../db/trips';
import type { JobKind } from '../../jobs/job-kind';
import { changeDueFiles } from '../../tree/due-files';
import { changeNodes } from '../../tree/tallies';

/** Takes each `retainUntil` that has passed out of its folders' tallies. No refusal relies on it. */
export const lapseJob: JobKind = {
  name: 'lapse-retention',
  interval: MINUTE,
  runSlice: (deps) =>
    changeDueFiles(deps, sql`"retainUntil" <= ${deps.clock.now()}`, (tree, files) => {
      const ids = files.map(({ node }) => node.id);
      const update = tree.db
        .updateTable('nodes')
        .set({ retainUntil: null, lockCount: sql`locked` })
        .where('id', 'in', ids);
      return changeNodes(tree, ids, () => defer(tree.db, update));
    }),
};
