// A link gives what its maker has at that moment, so the maker is looked up for each request.
import {
  PERMISSION_OF_MODE,
  type Permission,
  permissionsOfRole,
  rightsAlong,
  rightsOf,
  type ShareMode,
} from '@stowage/api-client/rules';
import { type Actor, wholeWorkspace } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { seal, unseal } from '../../base/secrets';
import { lineageOf, type Place } from '../../tree/places';
import { hasExpired } from '../keys/api-keys';
import type { Share } from './tables';

export type Maker = Pick<
  Actor,
  'subject' | 'rootId' | 'permissions' | 'grantSet' | 'limits' | 'metadata'
>;

export function makerColumns(actor: Actor, termsKey: string) {
  const { subject, rootId, role, apiKeyId, mintedBy, permissions, grantSet, limits, metadata } =
    actor;
  const terms = { permissions, grantSet, limits, metadata };
  return {
    createdBy: subject,
    rootId,
    userId: role ? subject : null,
    apiKeyId: apiKeyId ?? mintedBy ?? null,
    sealedTerms: mintedBy ? seal([termsKey], JSON.stringify(terms)) : null,
  };
}

export async function findMaker(
  { db, clock }: Deps<'db' | 'clock'>,
  share: Share,
  termsKey: string,
): Promise<Maker | undefined> {
  const { workspaceId, userId, apiKeyId, sealedTerms, rootId } = share;
  const maker = { ...wholeWorkspace(workspaceId), subject: share.createdBy, rootId };
  if (userId) {
    const member = await db
      .selectFrom('members')
      .select('role')
      .where((eb) => eb.and({ workspaceId, userId }))
      .executeTakeFirst();
    return member && { ...maker, permissions: permissionsOfRole(member.role) };
  }

  const key = await db
    .selectFrom('apiKeys')
    .select(['permissions', 'validUntil'])
    .where('id', '=', apiKeyId)
    .executeTakeFirst();
  if (!key || hasExpired(key, clock.now())) return undefined;
  if (sealedTerms) return { ...maker, ...JSON.parse(unseal([termsKey], sealedTerms)) };
  return { ...maker, permissions: key.permissions.split(',') as Permission[] };
}

/** The names from the maker's root to an entry's folder, or to a folder itself. None if it is outside. */
export function namesToFolder({ rootId }: Maker, place: Place): string[] | undefined {
  const folders = lineageOf(place).filter(({ kind }) => kind === 'folder');
  const depth = folders.findIndex(({ id }) => id === rootId);
  return depth < 0 ? undefined : folders.slice(depth + 1).map(({ name }) => name);
}

/** Why someone may not share an entry in this mode. Undefined if they may. */
export function obstacleToSharing(maker: Maker, place: Place, mode: ShareMode): string | undefined {
  const names = namesToFolder(maker, place);
  if (!names) return 'It lies outside the root.';
  const { permissions, own } = rightsAlong(rightsOf(maker.grantSet ?? maker), names);
  const needed = ['files:share', PERMISSION_OF_MODE[mode]] as const;
  const lacked = needed.find((permission) => !permissions.includes(permission));
  if (lacked) return `This needs the "${lacked}" permission there.`;
  if (mode === 'view' && own && place.node.writer !== maker.subject) {
    return 'Here you can share only files that nobody else has written to.';
  }
  return undefined;
}
