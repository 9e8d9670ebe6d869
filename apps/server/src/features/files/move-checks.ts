import { gainedByMove, PATH_LIMITS } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { readStart } from '../../blobs/read-start';
import { requireContentOfType, SAMPLE_BYTES } from '../../media/content-check';
import { contentTypeOf } from '../../media/content-types';
import { type FileSet, namesakeIn } from '../../tree/file-sets';
import { getByUuid } from '../../tree/lookup';
import { requireAllowed, type Slot } from '../../tree/nodes';
import { isWithin, type Place, pathOf } from '../../tree/places';
import { lacking, requireMayAdd, requireRight, requireUnpinned, rightsIn } from '../../tree/rights';
import { requireOwnTrash, requireRightToFiles } from '../../tree/set-rights';
import { namedTwice, requireFree } from '../../tree/slots';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';

/** Refuses unless the actor may take a file or a folder from where it is, and put it in a slot. */
export async function requireMovable(tree: Tree, place: Place, { parent, name }: Slot) {
  const { id, kind } = place.node;
  if (isWithin(parent, id))
    throw new Refusal('invalid_path', 'A folder cannot be moved into itself.', {
      details: { reason: 'into_itself' },
    });
  requireRight(tree, place, 'files:write');
  requireMayAdd(tree, parent, [name], kind);
  requireNoGain(tree, place, parent);
  if (kind === 'file') return;
  requireUnpinned(tree, parent, name);
  await requireOwnTrash(tree, place, 'files:write');
}

function requireNoGain(tree: Tree, from: Place, to: Place): void {
  const gained = gainedByMove(rightsIn(tree, from).permissions, rightsIn(tree, to).permissions);
  if (gained) throw lacking(gained, pathOf(from, tree.root));
}

/** The same for a set of files, each of which must be able to have its own name in the folder. */
export async function requireFilesMovable(tree: Tree, files: FileSet, parent: Place) {
  await requireRightToFiles(tree, files, 'files:write');
  await requireFilesFit(tree, files, parent);
  for (const source of files.parents) requireNoGain(tree, source, parent);
}

async function requireFilesFit(tree: Tree, { rows, parents }: FileSet, parent: Place) {
  const files = tree.db.selectFrom(rows.as('files')).select('files.name');

  // If any name makes its path too long, the longest does.
  const longest = files.orderBy(sql`octet_length(name)`, 'desc').limit(1);
  const goesByName = tree.actor.limits.allowedTypes || !rightsIn(tree, parent).isUniform;
  for (const { name } of await (goesByName ? files : longest).execute()) {
    requireAllowed(tree, { parent, name }, 'file');
  }

  if (parents.length > 1) {
    const twice = await files
      .groupBy('name')
      .having(sql<boolean>`min(id) <> max(id)`)
      .limit(1)
      .executeTakeFirst();
    if (twice) throw namedTwice(twice.name);
  }

  const taken = await files
    .where(namesakeIn(parent.node.id), 'is not', null)
    .limit(1)
    .executeTakeFirst();
  if (taken) await requireFree(tree, parent, [taken.name]);
}

/** Under `checkContent`, a name of another type must suit every version. It reads blobs, so it comes before the write. */
export async function requireContentFitsName(
  deps: ReadDeps & Deps<'blobs'>,
  actor: Actor,
  uuid: string,
  name: string,
): Promise<void> {
  if (!actor.limits.checkContent) return;
  const blobs = await readTree(deps, actor, 'files:write', async (tree) => {
    const item = await getByUuid(tree, uuid);
    requireRight(tree, item, 'files:write');
    if (contentTypeOf(item.node.name) === contentTypeOf(name)) return [];
    const versions = tree.db.selectFrom('versions').where('fileId', '=', item.node.id);
    return versions.select(['blobId', 'size']).distinct().execute();
  });
  for (const blob of blobs)
    await requireContentOfType(name, await readStart(deps, blob, SAMPLE_BYTES));
}

/** A path that grew must not push anything below it past the limits, where no path could name it. */
export async function requireContentsFit({ db }: Tree, before: Place, after: Place): Promise<void> {
  const depth = after.ancestors.length;
  const bytes = Buffer.byteLength(pathOf(after));
  if (depth <= before.ancestors.length && bytes <= Buffer.byteLength(pathOf(before))) return;

  const { rows } = await sql`
    with recursive paths (id, kind, depth, bytes) as (
      select id, kind, cast(${depth} as integer), cast(${bytes} as integer)
      from nodes where id = ${after.node.id}
      union all
      select nodes.id, nodes.kind, paths.depth + 1, paths.bytes + 1 + octet_length(nodes.name)
      from paths cross join nodes where paths.kind = 'folder' and nodes."parentId" = paths.id
    )
    select id from paths where depth > ${PATH_LIMITS.depth} or bytes > ${PATH_LIMITS.bytes} limit 1
  `.execute(db);
  if (rows.length > 0) {
    throw new Refusal(
      'invalid_path',
      `A path inside the folder would pass ${PATH_LIMITS.bytes} bytes or ${PATH_LIMITS.depth} levels.`,
      { details: { reason: 'path_too_long' } },
    );
  }
}
