import type { Deps } from '../deps';

const PAGE_SIZE = 500;

/** Removes the blobs that the database lists as abandoned or released, once their grace is over. */
export async function sweepBlobs(deps: Deps): Promise<void> {
  const due = deps.db
    .selectFrom('looseBlobs')
    .select('id')
    .where('sweepAt', '<=', deps.clock.now())
    .limit(PAGE_SIZE);
  for (let page = await due.execute(); page.length > 0; page = await due.execute()) {
    for (const { id } of page) await removeBlob(deps, id);
  }
}

/** Removes a blob, unless it has been adopted. */
export async function removeBlob({ db, blobs }: Deps, id: string): Promise<void> {
  // Once it is no longer pending nothing can adopt it, so its bytes are safe to delete.
  const claimed = await db
    .updateTable('looseBlobs')
    .set({ state: 'released' })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return;
  await blobs.delete(id);
  await db.deleteFrom('looseBlobs').where('id', '=', id).execute();
}
