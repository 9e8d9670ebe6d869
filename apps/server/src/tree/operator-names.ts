import type { Db } from '../db/tables';
import { findPlace, pathOf, topOf } from './places';

/** A node as an operator knows it: its workspace's path, and its own. */
export async function nameNode(db: Db, id: string): Promise<string> {
  const place = await findPlace(db, id);
  const workspace =
    place &&
    (await db
      .selectFrom('workspaces')
      .select('path')
      .where('id', '=', topOf(place).id)
      .executeTakeFirst());
  return place && workspace ? `${workspace.path}${pathOf(place)}` : `node ${id}`;
}

/** The versions that have this blob, likewise. */
export async function nameVersionsOfBlob(db: Db, blobId: string): Promise<string[]> {
  const versions = await db
    .selectFrom('versions')
    .select(['fileId', 'number', 'batch'])
    .where('blobId', '=', blobId)
    .execute();
  const names: string[] = [];
  for (const { fileId, number, batch } of versions) {
    names.push(`${await nameNode(db, fileId)}, version ${number}${batch ? ', in the trash' : ''}`);
  }
  return names;
}
