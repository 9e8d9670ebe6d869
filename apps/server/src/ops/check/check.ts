import { ALL_TABLES, FEATURES } from '../../app/features';
import type { Deps } from '../../base/deps';
import type { Report } from '../../base/report';
import { describeBlobProblem, findUsedLooseBlobs, visitBlobsInUse } from '../../blobs/in-use';
import { findDamage } from '../../blobs/verify';
import { findStrayBlobs } from './strays';

/** Runs each feature's checks, and verifies every byte. It changes nothing, and writes may go on. */
export async function checkData(
  { db, blobs }: Deps<'db' | 'blobs'>,
  report: Report,
): Promise<void> {
  const { progress, problem, note } = report;
  for (const check of FEATURES.flatMap(({ checks = [] }) => checks)) await check(db, report);

  async function reportBlob(blobId: string, fault: string) {
    for (const text of await describeBlobProblem(db, ALL_TABLES, blobId, fault)) problem(text);
  }
  for await (const id of findUsedLooseBlobs(db, ALL_TABLES))
    await reportBlob(id, 'are listed to be swept');
  await visitBlobsInUse(
    db,
    ALL_TABLES,
    { task: 'Checking contents', progress },
    async (blob, count) => {
      const damage = await findDamage(blobs, blob, count);
      if (damage) await reportBlob(blob.blobId, damage.message);
    },
  );
  for await (const id of findStrayBlobs(db, blobs)) {
    note(`The database does not know the blob ${id}, so nothing will remove it.`);
  }
}
