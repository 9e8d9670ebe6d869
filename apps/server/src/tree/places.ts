import type { Selectable } from 'kysely';
import { chunksOf } from '../db/chunks';
import { prepared } from '../db/prepared';
import type { Db } from '../db/tables';
import { run } from '../db/trips';
import { withAncestors } from './subtree';
import type { NodeTable, VersionTable } from './tables';

export type Node = Selectable<NodeTable>;

export type Version = Selectable<VersionTable>;

/** A node and where it stands: the folders above it, from the top of the workspace down. */
export interface Place {
  node: Node;
  ancestors: readonly Node[];
}

export function below(parent: Place, node: Node): Place {
  return { node, ancestors: lineageOf(parent) };
}

export function above({ ancestors }: Place): Place | undefined {
  const node = ancestors.at(-1);
  return node && { node, ancestors: ancestors.slice(0, -1) };
}

export function lineageOf({ ancestors, node }: Place): Node[] {
  return [...ancestors, node];
}

export function topOf({ ancestors, node }: Place): Node {
  return ancestors[0] ?? node;
}

/** The names that lead to a place from a folder above it, or else from the top. */
export function namesOf(place: Place, from?: Place): string[] {
  return lineageOf(place)
    .slice((from?.ancestors.length ?? 0) + 1)
    .map(({ name }) => name);
}

export function pathOf(place: Place, from?: Place): string {
  return `/${namesOf(place, from).join('/')}`;
}

/** Whether a place is this folder, or lies below it. */
export function isWithin(place: Place, folderId: string): boolean {
  return lineageOf(place).some(({ id }) => id === folderId);
}

/** The nearest node whose access is set decides, and the top is public. */
export function isPrivate(place: Place): boolean {
  return lineageOf(place).findLast(({ access }) => access !== 'inherit')?.access === 'private';
}

/** What counts against a quota. */
export function bytesUsed({ bytes, trashBytes }: Pick<Node, 'bytes' | 'trashBytes'>): number {
  return bytes + trashBytes;
}

export async function findPlace(db: Db, id: string): Promise<Place | undefined> {
  return placeNodes(await run(db, selectLineage({ id }))).get(id);
}

/** A folder that is kept by its id, unless it has since been trashed, deleted or erased. */
export async function findLiveFolder(
  db: Db,
  workspaceId: string,
  id: string,
): Promise<Place | undefined> {
  const place = await findPlace(db, id);
  const isLive = place?.node.kind === 'folder' && place.node.batch === 0;
  return isLive && topOf(place).id === workspaceId ? place : undefined;
}

/** A node and its ancestors, for `placeNodes`. */
export const selectLineage = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('nodes')
    .selectAll()
    .where('id', 'in', withAncestors([id])),
);

/** Reads nodes and all their ancestors, in one query for each chunk. */
export async function findPlaces(db: Db, ids: readonly string[]): Promise<Map<string, Place>> {
  const pages: Node[][] = [];
  for (const chunk of chunksOf(ids)) {
    pages.push(
      await db.selectFrom('nodes').selectAll().where('id', 'in', withAncestors(chunk)).execute(),
    );
  }
  return placeNodes(pages.flat());
}

/** Links nodes, given in any order, to the ancestors that are among them. */
export function placeNodes(nodes: readonly Node[]): Map<string, Place> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  function place(node: Node): Place {
    const parent = node.parentId && byId.get(node.parentId);
    return parent ? below(place(parent), node) : { node, ancestors: [] };
  }
  return new Map(nodes.map((node) => [node.id, place(node)]));
}
