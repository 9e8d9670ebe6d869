import { BATCH_LIMITS, numberedName } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { groupBy } from '../../base/group-by';
import { adoptBlob, type StoredBlob, storeBlob } from '../../blobs/lifecycle';
import { Path } from '../../http/fields';
import type { BatchForm } from '../../http/multipart';
import { requireContentOfType } from '../../media/content-check';
import { admitBlobs } from '../../tree/intake';
import type { FileItem } from '../../tree/items';
import { getParent } from '../../tree/lookup';
import type { Slot } from '../../tree/nodes';
import { parsePath } from '../../tree/paths';
import { fileLimit } from '../../tree/quota';
import { requireMayAdd } from '../../tree/rights';
import {
  namedTwice,
  occupantOf,
  prepareFolder,
  prepareSlotsOfFiles,
  slotOrCopy,
} from '../../tree/slots';
import { withSummedAdditions } from '../../tree/tallies';
import { type StoreDeps, writeTree } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { type Content, saveBlob } from '../../tree/versions';
import { Parent } from '../files/schemas';
import { ifTakenBy, ModifiedAt } from './destinations';
import { whileInTransit } from './in-transit';
import { measureBlob } from './measuring';
import { reportUpload } from './upload';

/** How many of a batch's files are in memory, on their way to the store. */
const STORED_AT_ONCE = 8;

export const Batch = z.object({
  parent: Parent,
  files: z
    .array(z.object({ path: Path, modifiedAt: ModifiedAt }))
    .min(1)
    .max(BATCH_LIMITS.files),
});

interface Arrival {
  /** Among the batch's files. */
  index: number;
  folder: string[];
  name: string;
  content: Content;
}

/** Stores many small files as they are, and commits all of them or none. */
export async function uploadBatch(
  deps: StoreDeps,
  actor: Actor,
  { data: { parent, files }, contents }: BatchForm<z.infer<typeof Batch>>,
) {
  const startedAt = performance.now();
  const { saved, reply } = await admitBlobs(deps, actor, files.length, (blobIds, tree) =>
    whileInTransit(tree, contents, async (counted) => {
      const arrivals = await storeEach(counted, files.length, async (bytes, index) => {
        const { path, modifiedAt } = files[index] as (typeof files)[number];
        const folder = parsePath(path);
        const name = folder.pop();
        if (!name) throw new Refusal('invalid_path', 'Each path needs a name.');
        const content = await store(deps, tree, { blobId: blobIds[index] as string, name, bytes });
        return { index, folder, name, content: { ...content, modifiedAt } };
      });
      const origin = { parent, since: tree.workspace.lastWrite };
      return writeTree(deps, actor, 'files:write', async (writable) => {
        const save = () => saveAll(writable, arrivals, origin);
        const { saved, numbered } = await withSummedAdditions(writable, save);
        const reply = { count: files.length, numbered };
        await actor.keepReply?.(writable.db, reply);
        return { saved, reply };
      });
    }),
  );

  for (const file of saved)
    reportUpload(deps, actor, file, { blob: file.version, method: 'POST', startedAt });
  return reply;
}

async function store(
  deps: StoreDeps,
  tree: Tree,
  { blobId, name, bytes }: Pick<StoredBlob, 'blobId'> & { name: string; bytes: Uint8Array },
): Promise<Content> {
  if (tree.actor.limits.checkContent) await requireContentOfType(name, bytes);
  const blob = await storeBlob(deps, blobId, [bytes], fileLimit(tree));
  return { ...blob, ...(await measureBlob(deps, name, blob, tree.workspace.id)) };
}

/** Reads the next files while earlier ones are synced. None is still being stored when it fails. */
async function storeEach(
  contents: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  count: number,
  storeOne: (bytes: Uint8Array, index: number) => Promise<Arrival>,
): Promise<Arrival[]> {
  const miscounted = () =>
    new Refusal('invalid_input', `The form must have ${count} file parts, as "data" lists.`);
  const storing: Promise<Arrival>[] = [];
  try {
    for await (const bytes of contents) {
      if (storing.length === count) throw miscounted();
      const stored = storeOne(bytes, storing.length);
      // It is awaited later, and must not count as unhandled until then.
      stored.catch(() => {});
      await storing[storing.push(stored) - STORED_AT_ONCE];
    }
    if (storing.length < count) throw miscounted();
    return await Promise.all(storing);
  } finally {
    await Promise.allSettled(storing);
  }
}

/** Two trips to the database for each folder, however many files it gets under their own names. */
async function saveAll(
  tree: WritableTree,
  arrivals: readonly Arrival[],
  { parent, since }: { parent?: string; since: number },
) {
  const top = await getParent(tree, parent);
  const saved: FileItem[] = [];
  const blocked: [Arrival, Slot][] = [];
  for (const group of groupBy(arrivals, ({ folder }) => folder.join('/')).values()) {
    const from = await prepareFolder(tree, group[0].folder, { from: top, since });
    const names = group.map(({ name }) => name);
    const twice = names.find((name, index) => names.indexOf(name) !== index);
    if (twice) throw namedTwice(twice);
    const slots = await prepareSlotsOfFiles(tree, names, { from, since });
    for (const [at, arrival] of group.entries()) {
      const slot = slots[at] as Slot;
      requireMayAdd(tree, from, [slot.name], 'file');
      await adoptBlob(tree.db, arrival.content.blobId);
      const ifTaken = ifTakenBy(tree, await occupantOf(tree, slot), { ifTaken: 'version' });
      if (ifTaken === 'keep-both') blocked.push([arrival, slot]);
      else saved.push(await saveBlob(tree, slot, arrival.content));
    }
  }
  // These come last, so that none takes the name of another file or folder of the batch.
  const numbered: { index: number; name: string }[] = [];
  for (const [{ index, content }, slot] of blocked) {
    const free = await slotOrCopy(tree, slot, (nth) => numberedName(slot.name, nth));
    saved.push(await saveBlob(tree, free, content));
    numbered.push({ index, name: free.name });
  }
  return { saved, numbered };
}
