// Grants as conditions in a query, so that pages and totals count only what the actor is shown.
import { ANY_NAME, type Rights } from '@stowage/api-client/rules';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Visit } from '../base/actor';
import { groupBy } from '../base/group-by';
import { listOf, tableOf } from '../db/json-tables';
import type { Db } from '../db/tables';
import type { Side } from './items';
import type { Node, Place } from './places';
import { isPartlyHidden, rightsIn } from './rights';
import type { Tree } from './tree';

/** Conditions on `nodes as n`, for a node whose own folder is listed. */
export interface Visibility {
  isListed: Record<Node['kind'], Expression<SqlBool>>;
  /** Where its folder alone decides on a file: `isListed.file` by that folder's id, to ask once for all. */
  listsFilesIn?(folderId: Expression<unknown>): Expression<SqlBool>;
  /** In a deep listing, for a listed folder: it may be read, and so be found by its tags and metadata. */
  isReadable?: Expression<SqlBool>;
  /** False where `isListed` is sure to hold for all of a kind, so that the tallies count them. */
  hides: Record<Node['kind'], boolean>;
  /** For a folder: its size and its date must not be told. */
  isPartlyHidden: Expression<unknown>;
  /** A subquery for the names of the folders that are listed, where those are the only ones. */
  onlyNames?: Expression<unknown>;
}

/** The condition of `visibilityBelow` for a node of either kind. */
export function isListedBy(visibility: Visibility | undefined): Expression<SqlBool> {
  return visibility?.isListed.folder ?? sql`true`;
}

/** For a folder's own children outside the trash, whose names alone decide. None if all are listed. */
export function visibilityIn(db: Db, rights: Rights): Visibility | undefined {
  if (!rights.isPartlyHidden) return undefined;
  const namesWhere = (test: (subfolder: Rights) => boolean) =>
    rights.names.filter((name) => test(rights.in(name)));
  const isNamed = (names: string[]): Expression<SqlBool> =>
    names.length > 0 ? sql`n.name in ${listOf(db, names)}` : sql`false`;

  const others = rights.in(ANY_NAME);
  const unlisted = others.isListed ? namesWhere(({ isListed }) => !isListed) : [];
  const areOthersPartlyHidden = others.isListed && others.isPartlyHidden;
  const isUnlikeOthers = isNamed(
    namesWhere(
      ({ isListed, isPartlyHidden }) => isListed && isPartlyHidden !== areOthersPartlyHidden,
    ),
  );
  return {
    isListed: { folder: sql`not ${isNamed(unlisted)}`, file: sql.lit(mayRead(rights)) },
    hides: { folder: !others.isListed || unlisted.length > 0, file: !mayRead(rights) },
    isPartlyHidden: areOthersPartlyHidden ? sql`not ${isUnlikeOthers}` : isUnlikeOthers,
    onlyNames: others.isListed
      ? undefined
      : listOf(
          db,
          namesWhere(({ isListed }) => isListed),
        ),
  };
}

/** Narrows a listing for the visitor of a link: to the shared file, and to those with a served version. */
export function visibilityOnVisit({ fileId }: Visit, byGrants: Visibility | undefined): Visibility {
  const isServed = sql`exists (
    select 1 from versions where "fileId" = n.id and batch + 0 = 0 and status = 'available'
  )`;
  const { folder, file } = fileId
    ? { folder: sql<SqlBool>`false`, file: sql`n.id = ${fileId}` }
    : (byGrants?.isListed ?? { folder: sql<SqlBool>`true`, file: sql`true` });
  return {
    onlyNames: byGrants?.onlyNames,
    isReadable: byGrants?.isReadable,
    isListed: { folder, file: sql`${file} and ${isServed}` },
    hides: { folder: !!fileId || !!byGrants?.hides.folder, file: true },
    // A folder's size counts old versions and what is held back.
    isPartlyHidden: sql`true`,
  };
}

/** For all that lies below some folders. None if all of it is listed. */
export async function visibilityBelow(
  tree: Tree,
  folders: readonly Place[],
  side: Side,
): Promise<Visibility | undefined> {
  if (!folders.some((folder) => isPartlyHidden(tree, folder))) return undefined;
  const surveyed = await survey(tree, folders, side);

  function idsWhere(test: (folder: Surveyed) => boolean) {
    return listOf(
      tree.db,
      surveyed.filter(test).map(({ node }) => node.id),
    );
  }
  // A folder's children are listed if it may be read, and otherwise not, but for these exceptions.
  const unreadable = idsWhere(
    (folder) => !mayRead(folder.rights) && (!folder.parent || folder.isListed),
  );
  const exceptions = idsWhere(
    ({ parent, isListed }) => !!parent && isListed !== mayRead(parent.rights),
  );
  const partlyHidden = idsWhere(({ rights, isListed }) => isListed && rights.isPartlyHidden);
  const listsFilesIn = (id: Expression<unknown>) => sql<SqlBool>`${id} not in ${unreadable}`;
  return {
    listsFilesIn,
    isReadable: listsFilesIn(sql`n.id`),
    isListed: {
      folder: sql`(n."parentId" in ${unreadable}) = (n.id in ${exceptions})`,
      file: listsFilesIn(sql`n."parentId"`),
    },
    hides: { folder: true, file: true },
    isPartlyHidden: sql`n.id in ${partlyHidden}`,
  };
}

/** What the trash shows the actor below its root: the versions and folders, and their bytes. */
export async function measureTrash(tree: Tree): Promise<Surveyed['trash']> {
  const [root] = await survey(tree, [tree.root], 'trash');
  return (root as Surveyed).trash;
}

interface Surveyed {
  node: Pick<Node, 'id' | 'batch' | 'trashCount' | 'trashBytes'>;
  parent?: Surveyed;
  rights: Rights;
  isListed: boolean;
  trash: { items: number; bytes: number };
}

/**
 * These folders, and those below that grants set apart from their parents, each after its parent. It
 * takes a trip for each level, and goes no deeper than something could be hidden.
 */
async function survey(tree: Tree, folders: readonly Place[], side: Side): Promise<Surveyed[]> {
  let level = folders.map((folder) => toSurveyed(folder.node, rightsIn(tree, folder)));
  const levels = [];
  while (level.length > 0) {
    levels.push(level);
    const ways = level.filter(
      ({ rights }) => rights.isListed && rights.isPartlyHidden && !rights.isUniform,
    );
    level = ways.length > 0 ? await findSubfolders(tree.db, ways, side) : [];
  }
  const surveyed = levels.flat();
  if (side === 'trash') for (const folder of surveyed.toReversed()) settleTrash(folder);
  return surveyed;
}

function toSurveyed(node: Surveyed['node'], rights: Rights, parent?: Surveyed): Surveyed {
  const trash = mayRead(rights)
    ? { items: node.trashCount, bytes: node.trashBytes }
    : { items: rights.isListed && node.batch > 0 ? 1 : 0, bytes: 0 };
  return { node, parent, rights, isListed: rights.isListed, trash };
}

/** The trash lists a folder only for what it shows in it. Its subfolders must have been settled. */
function settleTrash(folder: Surveyed): void {
  const { node, parent, trash } = folder;
  folder.isListed &&= trash.items > 0;
  if (!parent) return;
  const isCounted = mayRead(parent.rights);
  parent.trash.items += trash.items - (isCounted ? node.trashCount : 0);
  parent.trash.bytes += trash.bytes - (isCounted ? node.trashBytes : 0);
}

/** Those subfolders that a grant's path reaches: all where one has `*`, and else the named ones. */
async function findSubfolders(db: Db, parents: readonly Surveyed[], side: Side) {
  const groups = groupBy(parents, ({ rights }) => rights.in(ANY_NAME).isPinned);
  const whole = (groups.get(true) ?? []).map(({ node }) => ({ id: node.id }));
  const named = (groups.get(false) ?? []).flatMap(({ node, rights }) =>
    rights.names.map((name) => ({ id: node.id, name })),
  );
  const subfoldersOf = (wanted: Expression<unknown>) => sql`
    select n.id, n."parentId", n.name, n.batch, n."trashCount", n."trashBytes"
    from ${wanted} as wanted cross join nodes as n
    where n."parentId" = wanted.id and n.kind = 'folder'
      and ${side === 'live' ? sql`n.batch = 0` : sql`n."trashCount" > 0`}
  `;
  const { rows } = await sql<Surveyed['node'] & Pick<Node, 'parentId' | 'name'>>`
    ${subfoldersOf(tableOf(db, { id: 'text' }, whole))}
    union all
    ${subfoldersOf(tableOf(db, { id: 'text', name: 'text' }, named))} and n.name = wanted.name
  `.execute(db);

  const byId = new Map<string | null, Surveyed>(parents.map((parent) => [parent.node.id, parent]));
  return rows.map((node) => {
    const parent = byId.get(node.parentId) as Surveyed;
    return toSurveyed(node, parent.rights.in(node.name), parent);
  });
}

function mayRead({ permissions }: Rights): boolean {
  return permissions.includes('files:read');
}
