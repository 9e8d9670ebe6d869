import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { recordAudit } from '../audit/recording';
import { newUploadKey } from './upload-keys';

/** Gives each of a workspace's upload keys a new value, which ends the old one. */
export async function renewUploadKeys(deps: Deps<'db' | 'clock'>, actor: Actor): Promise<void> {
  const { db } = deps;
  const { workspaceId } = actor;
  // A list that was loaded earlier names its keys by their old values, and is now stale.
  await db
    .updateTable('workspaces')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where('id', '=', workspaceId)
    .execute();
  const keys = await db
    .selectFrom('uploadKeys')
    .select(['id', 'name', 'key'])
    .where('workspaceId', '=', workspaceId)
    .execute();
  for (const { id, name, key } of keys) {
    const target = { id: String(id), name };
    await recordAudit(deps, actor, { action: 'key.upload_key_renewed', target });
    await db
      .updateTable('uploadKeys')
      .set({ key: newUploadKey() })
      .where('key', '=', key)
      .execute();
  }
}
