import { randomUUID } from 'node:crypto';
import { openStores } from '../apps/server/src/app/stores';
import { operatorIn } from '../apps/server/src/base/actor';
import { systemClock } from '../apps/server/src/base/clock';
import { readSettings } from '../apps/server/src/base/config';
import { chunksOf } from '../apps/server/src/db/chunks';
import { nameColumns } from '../apps/server/src/tree/name-columns';
import { parsePath } from '../apps/server/src/tree/paths';
import { prepareFolder } from '../apps/server/src/tree/slots';
import { changeFolder } from '../apps/server/src/tree/tallies';
import { writeTree } from '../apps/server/src/tree/transactions';

const CONTENT = Buffer.from('sample');

/**
 * Puts `count` small files named `file-1.txt` and so on in a folder, or in each of several, far
 * faster than uploading them. It opens the server's stores itself, so it works for a server in another
 * process too.
 */
export async function fillFolder(server, workspaceId, paths, count, { versionsEach = 1 } = {}) {
  const settings = server.deps?.config ?? readSettings({ DATA_DIR: server.dataDir, ...server.env });
  const { db, blobs, close } = await openStores(settings);
  const blobId = randomUUID();
  await blobs.put(blobId, [CONTENT]);

  const deps = { db, clock: systemClock, events: { emit() {} } };
  const actor = { ...operatorIn(workspaceId), subject: 'filler' };
  async function fill(tree, path) {
    const { node: folder } = await prepareFolder(tree, parsePath(path));
    const shared = { createdBy: actor.subject, updatedAt: tree.now };
    await changeFolder(tree, folder, async () => {
      for (const numbers of chunksOf(Array.from({ length: count }, (_, index) => index + 1))) {
        const nodes = numbers.map((n) => ({
          id: randomUUID(),
          parentId: folder.id,
          kind: 'file',
          access: 'inherit',
          lastNumber: versionsEach,
          ...nameColumns(`file-${n}.txt`),
          ...shared,
        }));
        await tree.db.insertInto('nodes').values(nodes).execute();
        for (let number = 1; number <= versionsEach; number++) {
          const versions = nodes.map(({ id }) => ({
            id: randomUUID(),
            fileId: id,
            number,
            blobId,
            size: CONTENT.length,
            etag: 'sample',
            ...shared,
          }));
          await tree.db.insertInto('versions').values(versions).execute();
        }
      }
    });
  }
  for (const path of [paths].flat()) await writeTree(deps, actor, null, (tree) => fill(tree, path));
  await close();
}
