import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import { hashSecret, sign } from '../../base/secrets';
import { pagesOf } from '../../db/pages';

export function invitationLink(config: Config, id: string): string {
  return `${config.publicUrl}/app/invitation/${tokenOf(config, id)}`;
}

export function tokenHashOf(config: Config, id: string): string {
  return hashSecret(tokenOf(config, id));
}

/** Another `SECRET` derives other links. Those work from now on, beside the ones that were mailed. */
export async function renewLinks({ config, db }: Deps<'config' | 'db'>): Promise<void> {
  const invitations = db.selectFrom('invitations').select(['id', 'tokenHash']);
  for await (const page of pagesOf(invitations, ['id'])) {
    for (const { id, tokenHash: formerTokenHash } of page) {
      const tokenHash = tokenHashOf(config, id);
      if (tokenHash === formerTokenHash) continue;
      await db
        .updateTable('invitations')
        .set({ tokenHash, formerTokenHash })
        .where('id', '=', id)
        .execute();
    }
  }
}

/** Derived from the id, so that a notification can give the link while the database holds no token. */
function tokenOf({ secret }: Config, id: string): string {
  return sign(secret, 'invitation', id).slice(0, 32);
}
