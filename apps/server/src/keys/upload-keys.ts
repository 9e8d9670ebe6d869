import { canManageKeys } from '@stowage/api-client/rules';
import { type Actor, wholeWorkspace } from '../actor';
import type { Db } from '../db/tables';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { randomSecret } from '../secrets';
import type { UploadKeyTable } from '../workspaces/tables';

const PREFIX = 'stwu_';

/** How much of the upload keys someone is shown. */
export type KeyView = 'whole' | 'without values' | 'none';

interface KeyDraft extends Pick<UploadKeyTable, 'name' | 'path' | 'allowed' | 'allowedActions'> {
  key?: string | null;
}

export function keyViewOf(actor: Actor): KeyView {
  if (canManageKeys(actor)) return 'whole';
  return actor.role ? 'without values' : 'none';
}

export async function listUploadKeys(db: Db, workspaceId: string, view: KeyView) {
  if (view === 'none') return [];
  const keys = await db
    .selectFrom('uploadKeys')
    .select(['id', 'name', 'key', 'path', 'allowed', 'allowedActions', 'used'])
    .where('workspaceId', '=', workspaceId)
    .orderBy('id')
    .execute();
  return view === 'whole' ? keys : keys.map((key) => ({ ...key, key: null }));
}

/** Makes the list the drafts. A draft is the same key only if it has that key's value. */
export async function replaceUploadKeys(
  db: Db,
  workspaceId: string,
  drafts: readonly KeyDraft[],
): Promise<void> {
  const old = await db
    .deleteFrom('uploadKeys')
    .where('workspaceId', '=', workspaceId)
    .returningAll()
    .execute();
  const unclaimed = new Map(old.map((row) => [row.key, row]));
  let lastId = Math.max(0, ...old.map(({ id }) => id));

  for (const { name, path, allowed, allowedActions, key } of drafts) {
    // A value that we didn't make is never taken, so nobody chooses a key or revives a deleted one.
    const kept = unclaimed.get(key ?? '') ?? {
      id: ++lastId,
      key: PREFIX + randomSecret(),
      used: 0,
    };
    unclaimed.delete(kept.key);
    await db
      .insertInto('uploadKeys')
      .values({ ...kept, workspaceId, name, path, allowed, allowedActions })
      .execute();
  }
}

export async function actorOfUploadKey({ db }: Deps, secret: string): Promise<Actor> {
  const key = await db
    .selectFrom('uploadKeys')
    .selectAll()
    .where('key', '=', secret)
    .executeTakeFirstOrThrow(unknownKey);
  const reach = wholeWorkspace(key.workspaceId);
  return {
    ...reach,
    subject: `upload-key:${key.id}`,
    role: null,
    permissions: ['files:write'],
    limits: {
      ...reach.limits,
      allowedTypes: key.allowed?.split(',') ?? null,
      dropFolder: key.path,
    },
    uploadKey: secret,
  };
}

/** Counts an upload against the actor's key, if it has one, and refuses if the key has since gone. */
export async function countUse(db: Db, { uploadKey }: Actor): Promise<void> {
  if (uploadKey === undefined) return;
  await db
    .updateTable('uploadKeys')
    .set((eb) => ({ used: eb('used', '+', 1) }))
    .where('key', '=', uploadKey)
    .returning('id')
    .executeTakeFirstOrThrow(unknownKey);
}

function unknownKey(): Refusal {
  return new Refusal('invalid_token', 'The upload key is wrong or has been deleted.');
}
