import type { Db } from '../../db/tables';
import { newUploadKey } from './upload-keys';

/** Gives each of a workspace's upload keys a new value, which ends the old one. */
export async function renewUploadKeys(db: Db, workspaceId: string): Promise<void> {
  // A list that was loaded earlier names its keys by their old values, and is now stale.
  await db
    .updateTable('workspaces')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where('id', '=', workspaceId)
    .execute();
  const keys = await db
    .selectFrom('uploadKeys')
    .select('key')
    .where('workspaceId', '=', workspaceId)
    .execute();
  for (const { key } of keys) {
    await db
      .updateTable('uploadKeys')
      .set({ key: newUploadKey() })
      .where('key', '=', key)
      .execute();
  }
}
