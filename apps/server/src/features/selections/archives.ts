import type { Actor } from '../../base/actor';
import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret, randomSecret, seal, unseal } from '../../base/secrets';
import { announceDownload } from '../../tree/downloads';
import { type ItemSet, loadFiles } from '../../tree/file-sets';
import { type Item, isFile } from '../../tree/items';
import { withoutHeldBack } from '../../tree/lookup';
import { lineageOf, namesOf, type Place } from '../../tree/places';
import { isPartlyHidden, isReleasedTo, requireReadable } from '../../tree/rights';
import { requireRightToAll } from '../../tree/set-rights';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { findLeaves } from '../files/leaves';
import type { Selection } from './schemas';
import { byNesting, loadSelection, takesAllVersions } from './selection';
import { createZip, type ZipEntry } from './zip';
import { createNamer } from './zip-names';

/** How long a URL can be used to start the download, which may then take any time. */
const LIFETIME = 2 * MINUTE;

interface ArchiveRequest {
  selection: Selection;
  timeZone?: string;
}

/** A URL that needs no credential, since a browser's downloader can't send a token. */
export async function createArchiveUrl(
  deps: ReadDeps,
  actor: Actor,
  { selection, timeZone }: ArchiveRequest,
): Promise<{ url: string }> {
  // Refused now, while the caller can still be told why.
  await readTree(deps, actor, 'files:read', (tree) => loadReadable(tree, selection));
  const secret = randomSecret();
  await deps.db
    .insertInto('archives')
    .values({
      secretHash: hashSecret(secret),
      request: seal([secret], JSON.stringify({ actor, selection, timeZone })),
      expiresAt: deps.clock.now() + LIFETIME,
    })
    .execute();
  return { url: `${deps.config.publicUrl}/v1/cdn/storage/zip/${secret}` };
}

/** The zip that a URL stands for. No file is read until its `content` is. */
export async function openArchive(deps: ReadDeps & Deps<'blobs' | 'events'>, secret: string) {
  const { request } = await deps.db
    .selectFrom('archives')
    .select('request')
    .where('secretHash', '=', hashSecret(secret))
    .where('expiresAt', '>', deps.clock.now())
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'This download link has expired.'));
  const {
    actor,
    selection,
    timeZone = 'UTC',
  }: ArchiveRequest & { actor: Actor } = JSON.parse(unseal([secret], request));
  const { name, base, members } = await readTree(deps, actor, 'files:read', (tree) =>
    listMembers(tree, selection),
  );

  const pathOf = createPathFinder(base);
  const entries = members.map((member): ZipEntry => {
    const { node, version } = member;
    return {
      path: pathOf(member),
      modifiedAt: version?.modifiedAt ?? (version ?? node).updatedAt,
      size: version?.size ?? 0,
      async read() {
        if (!isFile(member)) return [];
        announceDownload(deps, actor, member);
        return deps.blobs.read(member.version.blobId);
      },
    };
  });
  return { name: `${name}.zip`, ...createZip(entries, timeZone) };
}

async function loadReadable(tree: Tree, selection: Selection): Promise<ItemSet> {
  const { outer } = byNesting(tree.db, await loadSelection(tree, selection, 'live'));
  await requireRightToAll(tree, outer, 'files:read');
  // A version that is asked for by itself has no other to stand in for it.
  if ('uuids' in selection && !selection.all) {
    for (const file of await loadFiles(tree.db, outer.files)) requireReadable(tree, file);
  }
  return outer;
}

/** The selected versions, and the newest version and the empty folders below each selected folder. */
async function listMembers(tree: Tree, selection: Selection) {
  const { folders, files } = await loadReadable(tree, selection);
  const selected = await loadFiles(tree.db, files);
  const items = [
    ...folders,
    ...(takesAllVersions(selection)
      ? await withoutHeldBack(tree, selected)
      : selected.filter((file) => isReleasedTo(tree, file))),
  ];
  const base = sharedFolder(tree, items);
  const members: Item[] = [];

  for (const item of items) {
    const below = isFile(item) ? [] : await findLeaves(tree, item, 'live');
    const newest = await withoutHeldBack(
      tree,
      below.filter(({ node, version }) => !version || version.id === node.newestId),
    );
    for (const member of newest.length > 0 ? newest : [item]) {
      if (member.node.id !== base.node.id) members.push(withToldDate(tree, member));
    }
  }
  const [only, ...others] = items;
  const named = namesOf(only && others.length === 0 ? only : base, tree.root).at(-1);
  const name = named ?? (tree.actor.visit?.name || 'files');
  return { name, base, members };
}

function withToldDate(tree: Tree, member: Item): Item {
  if (isFile(member) || !isPartlyHidden(tree, member)) return member;
  return { ...member, node: { ...member.node, updatedAt: tree.now } };
}

/** Gives each member its path in the zip. A folder is named once, and each version of a file anew. */
function createPathFinder(base: Place): (member: Item) => string {
  const top = { path: '', nameFor: createNamer() };
  const folders = new Map<string, typeof top>();

  return (member) => {
    let parent = top;
    for (const { id, kind, name } of lineageOf(member).slice(base.ancestors.length + 1)) {
      if (kind === 'file') return parent.path + parent.nameFor(name);
      parent = folders.get(id) ?? {
        path: `${parent.path}${parent.nameFor(name)}/`,
        nameFor: createNamer(),
      };
      folders.set(id, parent);
    }
    return parent.path;
  };
}

/** The deepest folder that holds all of the items. Paths in the zip start there. */
function sharedFolder({ root }: Tree, items: readonly Item[]): Place {
  let shared = root;
  for (const node of items[0]?.ancestors.slice(root.ancestors.length + 1) ?? []) {
    const ancestors = lineageOf(shared);
    if (items.some((item) => item.ancestors[ancestors.length]?.id !== node.id)) break;
    shared = { node, ancestors };
  }
  return shared;
}
