import type { Db } from '../db/tables';
import { findPlace, pathOf, topOf } from '../files/places';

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

/** One line for each version or picture that has this blob, and none if nothing has it any more. */
export async function describeBlobProblem(
  db: Db,
  blobId: string,
  problem: string,
): Promise<string[]> {
  const versions = await db
    .selectFrom('versions')
    .select(['fileId', 'number', 'batch'])
    .where('blobId', '=', blobId)
    .execute();
  const pictures = await db
    .selectFrom('pictures')
    .select('kind')
    .where('id', '=', blobId)
    .execute();

  const users = pictures.map(({ kind }) => `${kind}/${blobId}`);
  for (const { fileId, number, batch } of versions) {
    users.push(`${await nameNode(db, fileId)}, version ${number}${batch ? ', in the trash' : ''}`);
  }
  return users.map((user) => `${user}: its bytes ${problem} (blob ${blobId}).`);
}
