import { Readable } from 'node:stream';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { announceDownload } from '../../tree/downloads';
import { type FileItem, type Item, isFile, isOn } from '../../tree/items';
import { findByUuids } from '../../tree/lookup';
import { existsFor, requirePermissionOn, requireReadable } from '../../tree/rights';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';

/** The bytes of versions as they are stored, one after another, less `start` bytes of the first. */
export async function openStoredBytes(
  deps: ReadDeps & Deps<'blobs' | 'events'>,
  actor: Actor,
  { uuids, start }: { uuids: readonly string[]; start: number },
) {
  const files = await readTree(deps, actor, 'files:read', async (tree) => {
    const found = await findByUuids(tree.db, uuids);
    return uuids.map((uuid) => requireStreamable(tree, found.get(uuid)));
  });
  const [first, ...others] = files as [FileItem, ...FileItem[]];
  if (start > first.version.size) {
    throw new Refusal('range_not_satisfiable', `The file has ${first.version.size} bytes.`);
  }

  async function open(file: FileItem, start = 0): Promise<Readable> {
    const { blobId, size } = file.version;
    announceDownload(deps, actor, file);
    return start < size ? deps.blobs.read(blobId, { start, end: size - 1 }) : Readable.from([]);
  }
  // Opened before the reply begins, so that a fault of a single file gets its status.
  const head = await open(first, start);
  async function* all() {
    yield* head;
    for (const file of others) yield* await open(file);
  }
  const content = Readable.from(all(), { objectMode: false }).once('close', () => head.destroy());
  return { length: files.reduce((sum, { version }) => sum + version.size, -start), content };
}

/** What is in the trash can be read by those who could restore it. */
function requireStreamable(tree: Tree, file: Item | undefined): FileItem {
  if (!file || !isFile(file) || !existsFor(tree, file)) {
    throw new Refusal('not_found', 'The file has been deleted, or does not exist.');
  }
  requireReadable(tree, file);
  if (!isOn('live', file)) requirePermissionOn(tree, file, 'files:delete');
  return file;
}
