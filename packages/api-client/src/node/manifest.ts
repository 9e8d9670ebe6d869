import { createReadStream } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Entry } from '../files/entries';
import { hashFile } from './hashing';
import { refusal, unlessMissing } from './run';

const NAME = 'manifest.json';

/** It is there from an export's start until its manifest is. */
const DRAFT = `.${NAME}.draft`;

const FOLDERS = ['files', 'versions', 'trash', 'renamed'];

const OPENING = '{"format":"stowage-export",';

export interface Exported {
  entry: Entry;
  inTrash: boolean;
  /** Where it goes in the export. */
  file: string;
}

/** Marks a folder as an export's. Many a project has a `manifest.json` or `files` of its own, which must stay. */
export async function claimFolder(folder: string): Promise<void> {
  const notOurs = (name: string) =>
    refusal('path_taken', `${join(folder, name)} is not an export's. Export to another folder.`);
  await mkdir(folder, { recursive: true });
  const names = await readdir(folder);
  const start = createReadStream(join(folder, NAME), { end: OPENING.length - 1 });
  const opening = await text(start).catch(unlessMissing);
  if (opening !== undefined && opening !== OPENING) throw notOurs(NAME);
  if (opening || names.includes(DRAFT)) return;

  const taken = names.find((name) => FOLDERS.includes(name.toLowerCase()));
  if (taken) throw notOurs(taken);
  await writeFile(join(folder, DRAFT), '', { flag: 'wx' });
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
  const draft = join(folder, DRAFT);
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
