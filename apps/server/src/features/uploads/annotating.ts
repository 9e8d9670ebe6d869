import { Refusal } from '../../base/errors';
import { type Annotations, annotate, wouldChange } from '../../tree/annotations';
import { type FileItem, isFile } from '../../tree/items';
import { withServed } from '../../tree/lookup';
import { type Place, pathOf } from '../../tree/places';
import { requireRight } from '../../tree/rights';
import type { Tree } from '../../tree/tree';

type Sent = Pick<Annotations, 'tags' | 'metadata'>;

/** Sets the tags and metadata that came with an upload. */
export async function annotateUpload(tree: Tree, file: FileItem, sent: Sent): Promise<FileItem> {
  await requireUploadMayAnnotate(tree, file, sent);
  return annotate(tree, file, annotationsOf(tree, sent));
}

/** They belong to the file and not to the version, so they could not wait for its review. */
export async function requireUploadMayAnnotate(tree: Tree, file: Place, sent: Sent): Promise<void> {
  if (sent.metadata) requireRight(tree, file, 'files:annotate');
  if (!tree.actor.limits.review || !wouldChange(file.node, annotationsOf(tree, sent))) return;
  if (!isFile(await withServed(tree.db, file))) return;
  throw new Refusal(
    'forbidden',
    `A version that waits for review can't change the tags or metadata of ${pathOf(file, tree.root)}. Upload it without them.`,
  );
}

/** A token's holder can't override its metadata. */
function annotationsOf({ actor }: Tree, { tags, metadata }: Sent): Annotations {
  return { tags, metadata: metadata && { ...metadata, ...actor.metadata } };
}
