// Either side of a copy, as paths that can be compared: in NFC, and with no leading slash.
import ignore from 'ignore';
import { isLeftOut } from '../rules/left-out';
import { type CopyOptions, refusal } from './run';

/** Where `pull` moves what it deletes, at the top of its folder. */
export const LOCAL_TRASH = '.stowage-trash';

/** The name of a download that is not yet whole. */
export const PARTIAL_NAME = /^\.stowage-[0-9a-f]{24}\.part$/;

export interface TreeEntry {
  /** Nothing is done at or below what is `unusable`. */
  kind: 'file' | 'folder' | 'unusable';
  path: string;
}

export interface Tree<Entry extends TreeEntry> {
  /** By path. Each folder comes before its contents. */
  entries: Map<string, Entry>;
  /** What is there, and is neither copied nor deleted. */
  excluded: string[];
}

export type Exclusion = (path: string, isFolder: boolean) => boolean;

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function* ancestorsOf(path: string): Iterable<string> {
  for (let above = parentOf(path); above; above = parentOf(above)) yield above;
}

/** What the caller's own patterns match. */
export function matcherOf(patterns: readonly string[] = []): Exclusion {
  if (patterns.length === 0) return () => false;
  const rules = patterns.map((pattern) => pattern.normalize('NFC').replace(/^\.\//, '/'));
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(rules);
  return (path, isFolder) => matcher.ignores(isFolder ? `${path}/` : path);
}

export function exclusionOf({ exclude, all }: CopyOptions): Exclusion {
  const matches = matcherOf(exclude);
  return (path, isFolder) => {
    const name = nameOf(path);
    return isOurs(name) || (!all && isLeftOut(name)) || matches(path, isFolder);
  };
}

const isOurs = (name: string) => name === LOCAL_TRASH || PARTIAL_NAME.test(name);

/** Those that the caller may not know to have stayed behind. */
export function leftOutOf({ excluded }: Tree<TreeEntry>, { exclude }: CopyOptions): string[] {
  const matches = matcherOf(exclude);
  return excluded.filter((path) => !isOurs(nameOf(path)) && !matches(path, true));
}

/** Arranges entries that come in any order. */
export function treeOf<Entry extends TreeEntry>(
  unordered: readonly Entry[],
  isExcluded: Exclusion,
): Tree<Entry> {
  const tree: Tree<Entry> = { entries: new Map(), excluded: [] };
  for (const entry of unordered.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const { path, kind } = entry;
    const parent = parentOf(path);
    if (parent && tree.entries.get(parent)?.kind !== 'folder') continue;
    if (isExcluded(path, kind === 'folder')) tree.excluded.push(path);
    else tree.entries.set(path, entry);
  }
  return tree;
}

export function hasFiles({ entries }: Tree<TreeEntry>): boolean {
  return [...entries.values()].some(({ kind }) => kind === 'file');
}

/** An empty folder is more often a disk that is not mounted, or a failed build, than a wish. */
export function requireSourceToMirror(source: Tree<TreeEntry>, name: string, isFile: boolean) {
  if (isFile) throw refusal('invalid_input', `${name} is a file, and deleting needs a folder.`);
  if (hasFiles(source)) return;
  throw refusal('invalid_input', `${name} has no files to copy, so all would be deleted.`);
}

/**
 * Takes out of a destination what its source lacks, or has as another kind, and gives the outermost
 * of those. A folder stays if anything in it is excluded.
 */
export function takeExtras<Entry extends TreeEntry>(
  source: Tree<TreeEntry>,
  { entries, excluded }: Tree<Entry>,
): Entry[] {
  const unusable = [...entries.values()].flatMap(({ kind, path }) =>
    kind === 'unusable' ? path : [],
  );
  const staying = new Set(
    [...excluded, ...unusable].flatMap((path) => [path, ...ancestorsOf(path)]),
  );
  const isUnknown = (path: string) =>
    [path, ...ancestorsOf(path)].some((each) => source.entries.get(each)?.kind === 'unusable');

  const extras: Entry[] = [];
  for (const [path, entry] of entries) {
    if (source.entries.get(path)?.kind === entry.kind || staying.has(path) || isUnknown(path))
      continue;
    const parent = parentOf(path);
    if (!parent || entries.has(parent)) extras.push(entry);
    entries.delete(path);
  }
  return extras;
}

/** The paths of the folders that hold nothing. */
export function emptyFoldersOf({ entries }: Tree<TreeEntry>): Set<string> {
  const empty = new Set<string>();
  for (const { kind, path } of entries.values()) {
    if (kind !== 'unusable') empty.delete(parentOf(path));
    if (kind === 'folder') empty.add(path);
  }
  return empty;
}
