import type { CdnClient } from '../client';
import type { Entry } from '../files/entries';
import type { Result } from '../result';
import { joinPath } from '../rules/paths';
import type { RemoteEntry } from './download';
import { scanFolder } from './local-tree';
import { claimFolder, type Exported, writeManifest } from './manifest';
import { receiveTree } from './receiving';
import { type CopyOptions, type CopySummary, perform, Run, refusal, unlessMissing } from './run';
import { ancestorsOf, matcherOf, parentOf, treeOf } from './trees';

/** An export leaves out nothing but what `exclude` matches. */
export type ExportOptions = Omit<CopyOptions, 'all'>;

const REQUESTS_AT_ONCE = 8;

/**
 * Copies all that a remote folder holds: the newest versions to `files`, older ones to `versions`
 * and the trash to `trash`, with a `manifest.json` that describes each.
 */
export function exportFolder(
  client: CdnClient,
  remote: string,
  local: string,
  options: ExportOptions = {},
): Promise<Result<CopySummary>> {
  const run = new Run(client, { ...options, checksum: true });
  return perform(run, ['files:read'], async () => {
    const root = joinPath(remote);
    const items = await listItems(run, root);
    await claimFolder(local);

    const held = await receive(run, local, items, () => {});
    // What this system can't hold under its own name is kept under its uuid.
    const renamed = items.filter(({ entry, file }) => entry.kind === 'file' && !held.has(file));
    for (const item of renamed) item.file = `renamed/${item.entry.uuid}`;
    const paths = new Map(renamed.map(({ entry }) => [entry.uuid, entry.path]));
    const rest = await receive(run, local, renamed, ({ uuid, path }, message) =>
      run.problem(paths.get(uuid) ?? path, message),
    );
    await writeManifest(local, root, items, new Map([...held, ...rest]));
    return run.summary;
  });
}

async function listItems(run: Run, root: string): Promise<Exported[]> {
  const { files } = run.client;
  const top = await run.call((options) => files.get({ path: root }, options));
  if (top.kind === 'file') throw refusal('invalid_path', `${root} is a file, and not a folder.`);
  const matches = matcherOf(run.options.exclude);
  const below = ({ path }: Entry) => path.slice(root.length).replace(/^\//, '');
  const list = async (trash: boolean) =>
    (await run.call((options) => files.listAll({ path: root, trash }, options))).filter(
      (entry) => below(entry) !== '' && !matches(below(entry), entry.kind === 'folder'),
    );
  const live = await list(false);
  const trashed = await list(true);

  // A whole list has only the empty folders, and the others have ids, tags and metadata too.
  const folders = new Map<string, Entry | undefined>();
  for (const entry of live)
    for (const path of ancestorsOf(below(entry))) folders.set(path, undefined);
  await run.each(folders.keys(), REQUESTS_AT_ONCE, async (path) => {
    const found = run.call((options) => files.get({ path: joinPath(root, path) }, options));
    folders.set(path, await found.catch(unlessMissing));
  });

  const full = [...folders.values()].flatMap((folder) => folder ?? []);
  const listed = new Set([...full, ...live, ...trashed].map(({ id }) => id));
  const inTrash = new Set(trashed.flatMap((entry) => [...ancestorsOf(below(entry))]));
  await run.each(new Set([...inTrash].map(parentOf)), REQUESTS_AT_ONCE, async (parent) => {
    for await (const folder of foldersInTrash(run, joinPath(root, parent)))
      if (inTrash.has(below(folder)) && !listed.has(folder.id)) trashed.push(folder);
  });

  const seen = new Set<string>();
  function fileOf(entry: Entry): string {
    // A file's newest version is listed first.
    if (seen.has(entry.id)) return `versions/${entry.uuid}/${entry.name}`;
    seen.add(entry.id);
    return below(entry) ? `files/${below(entry)}` : 'files';
  }
  return [
    ...[top, ...full, ...live].map((entry) => ({ entry, inTrash: false, file: fileOf(entry) })),
    ...trashed.map((entry) => ({
      entry,
      inTrash: true,
      file: `trash/${entry.uuid}/${entry.name}`,
    })),
  ];
}

async function* foldersInTrash(run: Run, path: string): AsyncGenerator<Entry> {
  let cursor: string | undefined;
  do {
    const query = { path, trash: true, cursor };
    const page = await run.call((options) => run.client.files.list(query, options));
    const folders = page.entries.filter(({ kind }) => kind === 'folder');
    yield* folders;
    // Folders come first.
    cursor = (folders.length === page.entries.length && page.nextCursor) || undefined;
  } while (cursor);
}

async function receive(
  run: Run,
  top: string,
  items: readonly Exported[],
  onFault: (entry: RemoteEntry, message: string) => void,
) {
  const entries = new Map<string, RemoteEntry>();
  const addFolder = (path: string) =>
    entries.set(path, { kind: 'folder', path, uuid: '', size: 0, etag: null, modifiedAt: null });
  for (const { entry, file } of items) {
    for (const path of ancestorsOf(file)) addFolder(path);
    if (entry.kind === 'file') entries.set(file, { ...entry, path: file });
    else addFolder(file);
  }
  const source = treeOf([...entries.values()], () => false);
  const isExcluded = (path: string) => !entries.has(path);
  const tree = await scanFolder(top, { isExcluded, signal: run.options.signal });
  return receiveTree(run, source, { top, tree }, onFault);
}
