import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { wholeWorkspace } from '../apps/server/src/actor';
import { openDiskStore } from '../apps/server/src/blobs/disk-store';
import { systemClock } from '../apps/server/src/clock';
import { chunksOf } from '../apps/server/src/db/chunks';
import { openDatabase } from '../apps/server/src/db/open';
import { parsePath } from '../apps/server/src/files/lookup';
import { nameColumns, prepareFolder } from '../apps/server/src/files/nodes';
import { changeFolder } from '../apps/server/src/files/tallies';
import { writeTree } from '../apps/server/src/files/tree';

const CONTENT = Buffer.from('sample');

/**
 * Puts `count` small files named `file-1.txt` and so on in a folder, far faster than uploading
 * them. It writes to the server's data folder, so it works for a server in another process too.
 */
export async function fillFolder(server, workspaceId, path, count) {
  const db = await openDatabase(join(server.dataDir, 'stowage.sqlite'));
  const blobId = randomUUID();
  await (await openDiskStore(join(server.dataDir, 'blobs'))).put(blobId, [CONTENT]);

  const deps = { db, clock: systemClock, events: { emit() {} } };
  const actor = { ...wholeWorkspace(workspaceId), subject: 'filler' };
  await writeTree(deps, actor, null, async (tree) => {
    const { node: folder } = await prepareFolder(tree, parsePath(path));
    const shared = { createdBy: actor.subject, updatedAt: tree.now };
    await changeFolder(tree, folder, async () => {
      for (const numbers of chunksOf(Array.from({ length: count }, (_, index) => index + 1))) {
        const nodes = numbers.map((n) => ({
          id: randomUUID(),
          parentId: folder.id,
          kind: 'file',
          access: 'inherit',
          lastNumber: 1,
          ...nameColumns(`file-${n}.txt`),
          ...shared,
        }));
        const versions = nodes.map(({ id }) => ({
          id: randomUUID(),
          fileId: id,
          number: 1,
          blobId,
          size: CONTENT.length,
          etag: 'sample',
          ...shared,
        }));
        await tree.db.insertInto('nodes').values(nodes).execute();
        await tree.db.insertInto('versions').values(versions).execute();
      }
    });
  });
  await db.destroy();
}
