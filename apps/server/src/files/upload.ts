import { baseName, nameProblem } from '@stowage/api-client/rules';
import type { Actor } from '../actor';
import { withNewBlob } from '../blobs/lifecycle';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import type { FileForm } from '../http/multipart';
import { type FileEntry, toFileEntry } from './entries';
import { parsePath } from './lookup';
import { prepareSlot } from './nodes';
import { uploadLimit } from './quota';
import { readTree, writeTree } from './tree';
import { saveBlob } from './versions';

/** Bytes first, then the row: no transaction is open while the content arrives. */
export async function uploadFile(deps: Deps, actor: Actor, form: FileForm): Promise<FileEntry> {
  const limit = await readTree(deps, actor, 'files:write', async (tree) => uploadLimit(tree));
  return withNewBlob(deps, form.content, limit, async (blob) => {
    const { path = '/', name = baseName(form.fileName) } = await form.fields();
    const problem = nameProblem(name.normalize('NFC'));
    if (problem) throw new Refusal('invalid_path', problem);
    const names = parsePath(`${path}/${name}`);

    return writeTree(deps, actor, 'files:write', async (tree) =>
      toFileEntry(tree, await saveBlob(tree, await prepareSlot(tree, names), blob)),
    );
  });
}
