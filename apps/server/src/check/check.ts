import type { BlobStore } from '../blobs/blob-store';
import { visitBlobsInUse } from '../blobs/in-use';
import { findDamage } from '../blobs/verify';
import type { Db } from '../db/tables';
import type { Progress } from '../progress';
import { describeBlobProblem } from './naming';
import { usageOfWorkspaces } from './quotas';
import { findStrayBlobs } from './strays';
import { findWrongTallies } from './tallies';

/** Hears of each finding at once, as a sentence. */
export interface Report {
  progress: Progress;
  /** Something is lost or wrong. */
  problem(text: string): void;
  /** Worth knowing, but no fault. */
  note(text: string): void;
}

/** Verifies the tallies, the quotas and every byte. It changes nothing, and writes may go on. */
export async function checkData(
  { db, blobs }: { db: Db; blobs: BlobStore },
  { progress, problem, note }: Report,
): Promise<void> {
  const { count } = await db
    .selectFrom('nodes')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const meter = progress('Checking folders and files', count, 'rows');
  for await (const text of findWrongTallies(db, meter)) problem(text);
  meter.finish();

  for await (const { path, quota, counted, stored } of usageOfWorkspaces(db)) {
    if (counted !== stored) problem(`${path}: its quota counts ${counted} bytes of ${stored}.`);
    // An operator may have lowered it.
    if (stored > quota) note(`${path} holds ${stored} bytes, past its quota of ${quota}.`);
  }

  async function reportBlob(blobId: string, fault: string) {
    for (const text of await describeBlobProblem(db, blobId, fault)) problem(text);
  }
  for (const { id } of await findDoomedBlobs(db)) await reportBlob(id, 'are listed to be swept');
  await visitBlobsInUse(db, { task: 'Checking contents', progress }, async (blob, count) => {
    const damage = await findDamage(blobs, blob, count);
    if (damage) await reportBlob(blob.blobId, damage.message);
  });
  for await (const id of findStrayBlobs(db, blobs)) {
    note(`The database does not know the blob ${id}, so nothing will remove it.`);
  }
}

function findDoomedBlobs(db: Db) {
  return db
    .selectFrom('looseBlobs')
    .select('id')
    .where((eb) =>
      eb.or([
        eb.exists(
          eb.selectFrom('versions').select('blobId').whereRef('blobId', '=', 'looseBlobs.id'),
        ),
        eb('id', 'in', eb.selectFrom('pictures').select('pictures.id')),
      ]),
    )
    .execute();
}
