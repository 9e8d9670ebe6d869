import { randomBytes } from 'node:crypto';
import type { z } from 'zod';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { isPasswordRight } from '../accounts/passwords';
import { countAttempt, forgetAttempts, refundAttempt } from '../accounts/rate-limits';
import { findBySecret, termsKeyOf } from './links';
import { findReach, type Reach } from './reach';
import type { Opening } from './schemas';
import type { Share } from './tables';
import { mintVisitorToken, subjectOfEarlierToken } from './visitor-tokens';

type OpeningDeps = Deps<'config' | 'db' | 'clock'>;

/** A link that works now. One that has ended can't be told from one that never was. */
export async function findLiveShare(deps: OpeningDeps, secret: string) {
  const share = await findBySecret(deps, secret);
  const reach = share && (await findReach(deps, share, termsKeyOf(secret)));
  return reach && { share, reach };
}

export async function openShare(
  deps: OpeningDeps,
  address: string,
  { secret, password, token: earlier }: z.infer<typeof Opening>,
) {
  const found = await findLiveShare(deps, secret);
  if (!found) throw new Refusal('not_found', 'This link has expired, or has been revoked.');
  const { share, reach } = found;
  const subject =
    (earlier && (await subjectOfEarlierToken(deps, share.id, earlier))) ||
    (await beginVisit(deps, address, share, password));

  const workspace = await deps.db
    .selectFrom('workspaces')
    .select(['name', 'logo'])
    .where('id', '=', share.workspaceId)
    .executeTakeFirstOrThrow();
  return {
    token: await mintVisitorToken(deps, { sub: subject, root: share.id, key: termsKeyOf(secret) }),
    mode: share.mode,
    message: share.message,
    workspace,
    entry: share.mode === 'view' ? describeEntry(reach) : null,
    expiresAt: share.expiresAt === null ? null : new Date(share.expiresAt).toISOString(),
  };
}

/** Gives the visitor a subject of their own, so that none sees another's uploads or shares a limit. */
async function beginVisit(
  deps: OpeningDeps,
  address: string,
  share: Share,
  password?: string | null,
): Promise<string> {
  await countAttempt(deps, 'shareVisitsByAddress', address);
  if (share.passwordHash) await requirePassword(deps, address, share, password);
  await deps.db
    .updateTable('shares')
    .set((eb) => ({ opens: eb('opens', '+', 1), lastOpenedAt: deps.clock.now() }))
    .where('id', '=', share.id)
    .execute();
  return `share:${share.id}:${randomBytes(9).toString('base64url')}`;
}

async function requirePassword(
  deps: OpeningDeps,
  address: string,
  { id, passwordHash }: Share,
  password?: string | null,
): Promise<void> {
  if (!password) throw new Refusal('unauthenticated', 'This link needs a password.');
  await countAttempt(deps, 'sharePasswordsByLinkAndAddress', id, address);
  await countAttempt(deps, 'sharePasswordsByLink', id);
  if (!(await isPasswordRight(password, passwordHash ?? undefined))) {
    throw new Refusal('invalid_credentials', 'The password is wrong.', { field: 'password' });
  }
  await forgetAttempts(deps, 'sharePasswordsByLinkAndAddress', id, address);
  await refundAttempt(deps, 'sharePasswordsByLink', id);
}

function describeEntry({ place: { node }, actor }: Reach) {
  return { id: node.id, kind: node.kind, name: actor.visit.name };
}
