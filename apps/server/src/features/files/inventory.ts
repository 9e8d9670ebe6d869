// What a program needs in order to compare a tree with its own. An entry costs ten times as much.
import { type Expression, sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { getByPath } from '../../tree/lookup';
import { isPrivate, type Node, type Place } from '../../tree/places';
import type { ReadDeps } from '../../tree/transactions';
import { isListedBy, visibilityBelow } from '../../tree/visibility';
import { Kind } from './schemas';
import { listWhole } from './whole-list';

const PAGE_SIZE = 1000;

export const InventoryRow = z
  .object({
    kind: Kind,
    path: z.string().describe('From the listed folder, with no leading slash.'),
    uuid: z.string(),
    private: z.boolean(),
    size: z.int().describe('0 for a folder.'),
    etag: z.string().nullable().describe("The first 32 hex digits of a file's SHA-256."),
    modifiedAt: z.int().nullable().describe("A file's, in milliseconds since 1970."),
  })
  .meta({ id: 'InventoryRow' });

type Row = Omit<z.infer<typeof InventoryRow>, 'private'> & Pick<Node, 'access'>;

/** Each folder and each file's newest version below a folder, as a JSON array in no order. */
export function listInventory(deps: ReadDeps, actor: Actor, path: string, signal: AbortSignal) {
  return listWhole(deps, actor, signal, async (tree) => {
    const top = await getByPath(tree, path, 'folder');
    async function* pages() {
      const isListed = isListedBy(await visibilityBelow(tree, [top], 'live'));
      const rows = tree.db.selectFrom(rowsBelow(top, isListed).as('tree')).selectAll();
      let page: object[] = [];
      for await (const { access, ...row } of rows.stream(PAGE_SIZE)) {
        if (page.push(Object.assign(row, { private: access === 'private' })) < PAGE_SIZE) continue;
        yield page;
        page = [];
      }
      yield page;
    }
    return { count: top.node.entryCount - top.node.trashCount, pages };
  });
}

/** A row's `access` is what is set on it, or else on the nearest folder above it. */
function rowsBelow(top: Place, isListed: Expression<unknown>) {
  const access = sql`case n.access when 'inherit' then folders.access else n.access end`;
  const isChild = sql`n."parentId" = folders.id and n.batch = 0 and ${isListed}`;
  // PostgreSQL wants a recursion's first row to have the collation of the rest, which only a column gives.
  return sql<Row>`(
    with recursive folders (id, path, access) as (
      select id, substr(name, 1, 0), substr(access, 1, 0) || ${sql.lit(isPrivate(top) ? 'private' : 'public')}
      from nodes where id = ${top.node.id}
      union all
      select n.id, folders.path || n.name || '/', ${access}
      from folders cross join nodes as n where ${isChild} and n.kind = 'folder'
    )
    select n.kind, folders.path || n.name as path, coalesce(v.id, n.id) as uuid, ${access} as access,
      coalesce(v.size, 0) as size, v.etag, coalesce(v."modifiedAt", v."updatedAt") as "modifiedAt"
    from folders cross join nodes as n left join versions as v on v.id = n."newestId"
    where ${isChild}
  )`;
}
