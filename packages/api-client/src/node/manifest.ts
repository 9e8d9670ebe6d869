import { createReadStream } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Entry } from '../files/entries';
import { hashFile } from './hashing';
import { refusal, unlessMissing } from './run';

const NAME = 'manifest.json';

const OPENING = '{"format":"stowage-export",';

export interface Exported {
  entry: Entry;
  inTrash: boolean;
  /** Where it goes in the export. */
  file: string;
}

/** Many a project has a file of this name, which an export into its folder must not replace. */
export async function requireNoOtherManifest(folder: string): Promise<void> {
  const location = join(folder, NAME);
  const start = createReadStream(location, { end: OPENING.length - 1 });
  if (((await text(start).catch(unlessMissing)) ?? OPENING) === OPENING) return;
  throw refusal('path_taken', `${location} is not an export's. Export to another folder.`);
}

/** @param locations Where each `file` that has arrived lies on the disk. */
export async function writeManifest(
  folder: string,
  root: string,
  items: readonly Exported[],
  locations: ReadonlyMap<string, string>,
): Promise<void> {
  async function* lines() {
    const heading = JSON.stringify({ version: 1, root, exportedAt: new Date() }).slice(1, -1);
    yield `${OPENING}${heading},"entries":[`;
    for (const [index, item] of items.entries()) {
      const described = await describe(item, locations.get(item.file));
      yield `${index > 0 ? ',' : ''}\n${JSON.stringify(described)}`;
    }
    yield '\n]}\n';
  }
  const draft = join(folder, `.${NAME}.draft`);
  await rm(draft, { force: true });
  await writeFile(draft, lines(), { flag: 'wx' });
  await rename(draft, join(folder, NAME));
}

async function describe({ entry, inTrash, file }: Exported, location: string | undefined) {
  const { kind, id, uuid, path, access, updatedAt, createdBy, tags, metadata } = entry;
  const common = {
    ...{ kind, id, uuid, path, inTrash, file: location ? file : null },
    ...{ access, updatedAt, createdBy, tags, metadata },
  };
  if (entry.kind === 'folder') return { ...common, label: entry.label };
  const { version, size, etag, modifiedAt, updatedBy, status } = entry;
  const sha256 = location ? (await hashFile({ location, size })).digest('hex') : null;
  return { ...common, version, size, sha256, etag, modifiedAt, updatedBy, status };
}
