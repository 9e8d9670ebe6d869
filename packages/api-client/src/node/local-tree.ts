import { lstatSync, realpathSync, type Stats, statSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import { pathProblem } from '../rules/paths';
import { isLocalFault, refusal, unlessMissing } from './run';
import { type Exclusion, PARTIAL_NAME, type Tree } from './trees';

interface Located {
  path: string;
  /** Where it is on the disk, under the name that it has there. */
  location: string;
}

export interface LocalFile extends Located {
  kind: 'file';
  size: number;
  modifiedAt: Date;
  mode: number;
}

export type LocalEntry =
  LocalFile | (Located & { kind: 'folder' }) | (Located & { kind: 'unusable'; reason: string });

export interface LocalTree extends Tree<LocalEntry> {
  /** The locations of downloads that were left unfinished. */
  partials: string[];
}

interface ScanOptions {
  isExcluded: Exclusion;
  /** Follows the links that stay within the folder. Otherwise any link is unusable. */
  followsLinks?: boolean;
  signal?: AbortSignal;
}

/** What is to be sent: a folder's contents, or one file, which is taken whatever its name. */
export async function scanSource(local: string, options: ScanOptions) {
  const stats = await stat(local).catch(unlessMissing);
  if (!stats) throw refusal('not_found', `There is no local folder or file ${local}.`);
  if (stats.isDirectory()) {
    return { tree: await scanFolder(local, { ...options, followsLinks: true }), isFile: false };
  }
  const entry = describe({ path: basename(local).normalize('NFC'), location: local }, stats);
  const tree: LocalTree = { entries: new Map([[entry.path, entry]]), excluded: [], partials: [] };
  return { tree, isFile: true };
}

/** A folder that doesn't exist is an empty one. */
export async function scanFolder(folder: string, options: ScanOptions): Promise<LocalTree> {
  const { isExcluded, followsLinks, signal } = options;
  const tree: LocalTree = { entries: new Map(), excluded: [], partials: [] };
  const top = await realpath(folder).catch(unlessMissing);
  if (!top) return tree;

  /** A link must not bring in a file from elsewhere, nor a secret under another name. */
  const follow = (link: Located, visiting: readonly string[]): LocalEntry => {
    const location = realpathSync(link.location);
    const way = relative(top, location);
    const names = way.normalize('NFC').split(sep);
    const stats = statSync(location);
    if (names[0] === '..' || isAbsolute(way)) return unusable(link, 'It links out of the folder.');
    if (visiting.includes(location)) return unusable(link, 'It links to a folder that holds it.');
    const isHidden = names.some((_, index) =>
      isExcluded(
        names.slice(0, index + 1).join('/'),
        index + 1 < names.length || stats.isDirectory(),
      ),
    );
    if (isHidden) return unusable(link, 'It links to something that is left out.');
    return describe({ ...link, location }, stats);
  };

  // Asking for each file's size and date through the thread pool takes several times as long.
  function inspect(found: Located, visiting: readonly string[]): LocalEntry {
    try {
      const stats = lstatSync(found.location);
      if (!stats.isSymbolicLink()) return describe(found, stats);
      return followsLinks ? follow(found, visiting) : unusable(found, 'It is a link.');
    } catch (error) {
      const isMisread = found.path.includes('\uFFFD');
      return isMisread ? unusable(found, 'Its name is not UTF-8.') : unreadable(found, error);
    }
  }

  async function visit({ path: above, location: directory }: Located, visiting: string[]) {
    signal?.throwIfAborted();
    const folders = new Map<string, Located>();
    for (const child of await readdir(directory, { withFileTypes: true })) {
      const path = (above ? `${above}/` : '') + child.name.normalize('NFC');
      const found = { path, location: join(directory, child.name) };
      if (PARTIAL_NAME.test(child.name) && child.isFile()) tree.partials.push(found.location);
      if (isExcluded(path, child.isDirectory())) {
        tree.excluded.push(path);
        continue;
      }
      const entry = tree.entries.has(path)
        ? unusable(found, 'Two local names differ only in how their accents are encoded.')
        : inspect(found, visiting);
      tree.entries.set(path, entry);
      if (entry.kind === 'folder') folders.set(path, entry);
      else folders.delete(path);
    }
    for (const folder of folders.values()) {
      await visit(folder, [...visiting, folder.location]).catch((error) =>
        tree.entries.set(folder.path, unreadable(folder, error)),
      );
    }
  }

  await visit({ path: '', location: top }, [top]);
  return tree;
}

function describe(found: Located, stats: Stats): LocalEntry {
  const problem = pathProblem(found.path.split('/'))?.message;
  if (problem) return unusable(found, problem);
  if (stats.isDirectory()) return { ...found, kind: 'folder' };
  if (!stats.isFile()) return unusable(found, 'It is neither a file nor a folder.');
  const { size, mtime: modifiedAt, mode } = stats;
  return { ...found, kind: 'file', size, modifiedAt, mode };
}

function unusable({ path, location }: Located, reason: string): LocalEntry {
  return { kind: 'unusable', path, location, reason };
}

function unreadable(found: Located, error: unknown): LocalEntry {
  if (!isLocalFault(error)) throw error;
  return unusable(found, error.message);
}
