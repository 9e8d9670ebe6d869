import { joinPath } from '@stowage/api-client/rules';
import { findByUuid, ZERO } from './lookup';
import { lineageOf, type Node, namesOf, type Place, pathOf } from './places';
import type { Tree } from './tree';

// A caller that writes by path may have read that path before something left it.

/**
 * The access for what is about to be made at a free path. It is private if what last had that path
 * was, whether that left by itself or inside a folder: a stale path must not lead into the open.
 */
export async function accessAtFreePath(
  tree: Tree,
  { parent, name }: { parent: Place; name: string },
  kind: Node['kind'],
): Promise<Node['access']> {
  const names = [...namesOf(parent), name];
  const steps = lineageOf(parent).map(({ id }, depth) => ({
    parentId: id,
    name: names[depth] as string,
    kind: depth === names.length - 1 ? kind : 'folder',
    path: joinPath('/', ...names.slice(0, depth + 1)),
  }));
  const trashed = await findTrashed(tree, steps);
  const moved = await findMoved(tree, steps);

  let former: Node[] = [];
  for (const step of steps) {
    const inside = former.map(({ id }) => ({ ...step, parentId: id }));
    former = [
      ...(await findLive(tree, inside)),
      ...(await findTrashed(tree, inside)),
      ...trashed.filter(({ parentId }) => parentId === step.parentId),
      ...[moved.get(step.path) ?? []].flat().filter((node) => node.kind === step.kind),
    ];
  }

  const wasPrivate =
    former.some(({ access }) => access === 'private') ||
    (await wasTrashedPrivate(tree, joinPath('/', ...names), kind));
  return wasPrivate ? 'private' : 'inherit';
}

type Step = Pick<Node, 'kind' | 'name'> & { parentId: string; path: string };

function nodesAt({ db }: Tree, { parentId, kind, name }: Step) {
  return db
    .selectFrom('nodes')
    .selectAll()
    .where((eb) => eb.and({ parentId, kind, name }));
}

async function findLive(tree: Tree, steps: readonly Step[]): Promise<Node[]> {
  const found = steps.map((step) => nodesAt(tree, step).where('batch', '=', ZERO).execute());
  return (await Promise.all(found)).flat();
}

/** For each step, what was trashed there last. */
async function findTrashed(tree: Tree, steps: readonly Step[]): Promise<Node[]> {
  const [first, ...rest] = steps.map((step) => {
    const last = nodesAt(tree, step)
      .where('trashCount', '>', ZERO)
      .where('batch', '>', 0)
      .orderBy('batch', 'desc')
      .limit(1);
    return tree.db.selectFrom(last.as('last')).selectAll();
  });
  return first ? rest.reduce((all, next) => all.unionAll(next), first).execute() : [];
}

/** By path, what was moved away from it last, with the access that it left with. */
async function findMoved({ db, workspace }: Tree, steps: readonly Step[]) {
  const moves = db.selectFrom('changes').where('workspaceId', '=', workspace.id);
  const paths = steps.map(({ path }) => path);
  const left = await moves.select('fromPath').distinct().where('fromPath', 'in', paths).execute();

  const moved = new Map<string | null, Node>();
  for (const { fromPath } of left) {
    const { uuid, access } = await moves
      .select(['uuid', 'access'])
      .where('fromPath', '=', fromPath)
      .orderBy('write', 'desc')
      .limit(1)
      .executeTakeFirstOrThrow();
    const item = await findByUuid(db, uuid);
    if (item) moved.set(fromPath, { ...item.node, access: access ?? item.node.access });
  }
  return moved;
}

/** The change log still knows what has been purged since. */
async function wasTrashedPrivate({ db, workspace }: Tree, path: string, kind: Node['kind']) {
  const last = await db
    .selectFrom('changes')
    .select('access')
    .where((eb) => eb.and({ workspaceId: workspace.id, path, kind, action: 'trashed' }))
    .orderBy('at', 'desc')
    .orderBy('write', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.access === 'private';
}

/** What has been moved or trashed since a write, of all that lay along a path below a folder. */
export function findDeparturesSince(
  { db, workspace }: Tree,
  write: number,
  from: Place,
  names: readonly string[],
) {
  const paths = names.map((_, depth) => joinPath(pathOf(from), ...names.slice(0, depth + 1)));
  return db
    .selectFrom('changes')
    .select(['kind', 'access'])
    .where('workspaceId', '=', workspace.id)
    .where('write', '>', write)
    .where('action', 'in', ['moved', 'trashed'])
    .where(({ eb, fn }) => eb(fn.coalesce('fromPath', 'path'), 'in', paths))
    .execute();
}
