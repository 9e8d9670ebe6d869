import type { Readable } from 'node:stream';
import { numberedName } from '@stowage/api-client/rules';
import { makeZip } from 'client-zip';
import type { Actor } from '../actor';
import { MINUTE } from '../clock';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { findLeaves } from '../files/inventory';
import { type Item, isFile } from '../files/items';
import { namesOf, type Place, trailOf } from '../files/places';
import { readTree, type Tree } from '../files/tree';
import { hashSecret, randomSecret } from '../secrets';
import type { Selection } from './schemas';
import { loadSelection } from './selection';

/** How long a URL can be used to start the download, which may then take any time. */
const LIFETIME = 2 * MINUTE;

/** A URL that needs no credential, since a browser's downloader can't send a token. */
export async function createArchiveUrl(
  deps: Deps,
  actor: Actor,
  selection: Selection,
): Promise<{ url: string }> {
  // Refused now, while the caller can still be told why.
  await readTree(deps, actor, 'files:read', (tree) => loadSelection(tree, selection, 'live'));
  const secret = randomSecret();
  await deps.db
    .insertInto('archives')
    .values({
      secretHash: hashSecret(secret),
      request: JSON.stringify({ actor, selection }),
      expiresAt: deps.clock.now() + LIFETIME,
    })
    .execute();
  return { url: `${deps.config.publicUrl}/v1/cdn/storage/zip/${secret}` };
}

/** The zip is not compressed: most files are already, and it keeps the server's thread free. */
export async function openArchive(deps: Deps, secret: string) {
  const { request } = await deps.db
    .selectFrom('archives')
    .select('request')
    .where('secretHash', '=', hashSecret(secret))
    .where('expiresAt', '>', deps.clock.now())
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'This download link has expired.'));
  const { actor, selection }: { actor: Actor; selection: Selection } = JSON.parse(request);
  const { name, members } = await readTree(deps, actor, 'files:read', (tree) =>
    listMembers(tree, selection),
  );

  let source: Readable | undefined;
  async function* inputs() {
    for (const [path, { node, version }] of members) {
      const entry = { name: path, lastModified: (version ?? node).updatedAt };
      source = version && (await deps.blobs.read(version.blobId));
      yield source ? { ...entry, input: source } : entry;
    }
  }
  async function* content() {
    try {
      yield* makeZip(inputs()) as unknown as AsyncIterable<Uint8Array>;
    } finally {
      source?.destroy();
    }
  }
  return { name: `${name}.zip`, content: content() };
}

/** The selected versions, and the newest version and the empty folders below each selected folder. */
async function listMembers(tree: Tree, selection: Selection) {
  const { items } = await loadSelection(tree, selection, 'live');
  const base = sharedFolder(tree, items);
  const members = new Map<string, Item>();

  for (const item of items) {
    const below = isFile(item) ? [] : await findLeaves(tree, item, 'live');
    const newest = below.filter(({ node, version }) => !version || version.id === node.newestId);
    for (const member of newest.length > 0 ? newest : [item]) {
      // To an unzipper on Windows a backslash ends a folder, and `C:` starts a drive.
      const names = namesOf(member, base).map((name, depth) =>
        name.replace(depth ? /\\/g : /\\|(?<=^[a-z]):/gi, '_'),
      );
      const name = names.pop();
      if (name === undefined) continue;
      const nthPath = (nth: number) => [...names, numberedName(name, nth)].join('/');
      let nth = 1;
      while (members.has(nthPath(nth))) nth++;
      members.set(nthPath(nth), member);
    }
  }
  const [only, ...others] = items;
  return {
    members,
    name: namesOf(only && others.length === 0 ? only : base, tree.root).at(-1) ?? 'files',
  };
}

/** The deepest folder that holds all of the items. Paths in the zip start there. */
function sharedFolder({ root }: Tree, items: readonly Item[]): Place {
  let shared = root;
  for (const node of items[0]?.ancestors.slice(root.ancestors.length + 1) ?? []) {
    const ancestors = trailOf(shared);
    if (items.some((item) => item.ancestors[ancestors.length]?.id !== node.id)) break;
    shared = { node, ancestors };
  }
  return shared;
}
