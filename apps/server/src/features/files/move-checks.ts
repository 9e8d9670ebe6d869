import { PATH_LIMITS } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import { Refusal } from '../../base/errors';
import type { FileSet } from '../../tree/file-sets';
import { ZERO } from '../../tree/lookup';
import { requireAllowed } from '../../tree/nodes';
import { isWithin, type Place, pathOf } from '../../tree/places';
import { namedTwice, requireFree } from '../../tree/slots';
import type { Tree } from '../../tree/tree';

export function requireOutside(destination: Place, { node }: Place): void {
  if (isWithin(destination, node.id)) {
    throw new Refusal('invalid_path', 'A folder cannot be moved into itself.');
  }
}

/** Refuses unless each of these files can have its own name in a folder. */
export async function requireFilesFit(tree: Tree, { rows, parents }: FileSet, parent: Place) {
  const files = tree.db.selectFrom(rows.as('files')).select('files.name');

  // If any name makes its path too long, the longest does.
  const longest = files.orderBy(sql`octet_length(name)`, 'desc').limit(1);
  for (const { name } of await (tree.actor.limits.allowedTypes ? files : longest).execute()) {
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
    .crossJoin('nodes')
    .where('nodes.parentId', '=', parent.node.id)
    .whereRef('nodes.name', '=', 'files.name')
    .where('nodes.batch', '=', ZERO)
    .limit(1)
    .executeTakeFirst();
  if (taken) await requireFree(tree, parent, [taken.name]);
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
    );
  }
}
