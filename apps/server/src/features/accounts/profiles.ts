import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { DataForm } from '../../http/multipart';
import { withPicture } from './pictures';
import { readableEmail } from './readable-email';
import type { User } from './users';

interface ProfileChanges {
  name?: string;
  language?: User['language'];
  removePicture?: boolean;
}

export function saveProfile(
  deps: Deps<'db' | 'blobs' | 'clock' | 'log'>,
  { id }: User,
  { data, picture }: DataForm<ProfileChanges>,
): Promise<User> {
  const newPicture = picture ?? (data.removePicture ? null : undefined);
  return withPicture(deps, 'avatars', newPicture, async (db, replacePicture) => {
    const { profileId } = await db
      .selectFrom('users')
      .select('profileId')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return db
      .updateTable('users')
      .set({ name: data.name, language: data.language, profileId: await replacePicture(profileId) })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** Only people who share a workspace can see each other. */
export async function getProfile({ db }: Deps<'db'>, viewer: User, id: string) {
  const colleagues = db
    .selectFrom('members as own')
    .innerJoin('members as other', 'other.workspaceId', 'own.workspaceId')
    .select('other.userId')
    .where('own.userId', '=', viewer.id);
  const profile = await db
    .selectFrom('users')
    .select(['id', 'name', 'email', 'profileId as profile_id'])
    .where('id', '=', id)
    .where((eb) => eb('id', '=', viewer.id).or('id', 'in', colleagues))
    .executeTakeFirstOrThrow(
      () => new Refusal('not_found', 'You share no workspace with such a user.'),
    );
  return { ...profile, email: readableEmail(profile.email) };
}
