import { type RawBuilder, sql } from 'kysely';
import { listOf } from '../db/json-tables';
import type { Db } from '../db/tables';
import { nodeIdOf } from './change-log';
import { foldersIn } from './subtree';

/** What a feature is told of a customer who is being erased, so that it can remove its own traces. */
export interface Erased {
  workspaceId: string;
  /** A folder outside every workspace, which holds the customer's until they are deleted. */
  holderId: string;
  /** When it was asked for. A stay that ends earlier is of a place that something else may have by now. */
  at: number;
  /** The erased folders, and the entries in them that have been elsewhere. */
  ids: ReadonlySet<string>;
  /** The erased folders, those in them that have been a token's root, and those in them that have been purged. */
  rootIds: readonly string[];
  /** Each place where an erased folder, or something moved into one, has stood, for as far back as the changes go. */
  stays: readonly Stay[];
}

export interface Stay {
  /** As in a change. */
  path: string;
  trail: string;
  since: number;
  until: number;
}

/** Where the erased folders stood at the end, unless another had taken their path. */
export function lastStaysOf({ stays, at }: Erased): Stay[] {
  return stays.filter(({ until }) => until === at);
}

/** An erasure's own change has the folder's id for its name. */
export function isErasure({ path, trail }: Pick<Stay, 'path' | 'trail'>): boolean {
  return nodeIdOf(path) === nodeIdOf(trail);
}

/** Their ids, from the top. */
export function foldersAbove({ trail }: Stay): string[] {
  return trail.split('/').slice(0, -1);
}

/** Whether a change's `trail` leads to something that is being erased. */
export function isErased({ ids }: Pick<Erased, 'ids'>, trail: string | null): boolean {
  return trail?.split('/').some((id) => ids.has(id)) ?? false;
}

/** A subquery for the ids of all the folders that are being erased. */
export function erasedFolders({ holderId }: Pick<Erased, 'holderId'>): RawBuilder<string> {
  return foldersIn({ id: holderId });
}

/** A condition that a column has the id of such a folder, or of one that was purged before. */
export function isErasedFolder(db: Db, erased: Erased, column: string): RawBuilder<boolean> {
  const id = sql.ref(column);
  return sql`(${id} in ${erasedFolders(erased)} or ${id} in ${listOf(db, erased.rootIds)})`;
}
