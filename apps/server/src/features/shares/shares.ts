import { randomUUID } from 'node:crypto';
import { type Actor, requirePermission } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { randomSecret } from '../../base/secrets';
import { getById, withServed } from '../../tree/lookup';
import { findPlaces, namesOf, type Place, pathOf } from '../../tree/places';
import { existsFor } from '../../tree/rights';
import { findSubjectNames } from '../../tree/subject-names';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { hashPassword } from '../accounts/passwords';
import { capAtKeyExpiry } from '../keys/api-keys';
import { requireUnrevoked } from '../keys/revocations';
import { secretColumns, storedUrlOf, termsKeyOf, urlOf } from './links';
import { makerColumns, obstacleToSharing } from './makers';
import type { ShareRequest, UploadLimits } from './schemas';
import { sharesKnownTo } from './sight';
import type { Share } from './tables';

/** For one person, key or token's subject. */
const MAX_SHARES = 10_000;

export async function createShare(deps: ReadDeps, actor: Actor, request: ShareRequest) {
  const { id: nodeId, mode, expiresAt = null, password, message, addOnly, ...limits } = request;
  const { config, clock } = deps;
  const description = await readTree(deps, actor, 'files:share', async (tree) => {
    const place = await getById(tree, nodeId);
    await requireShareable(tree, place, request);
    requireUsableLimits(actor, request, limits);
    const names = await findSubjectNames(tree, new Set([actor.subject]));
    return { entry: describeEntry(tree, place), createdByName: names.get(actor.subject) ?? null };
  });

  const [id, secret] = [randomUUID(), randomSecret()];
  const row = {
    ...{ id, workspaceId: actor.workspaceId, nodeId, mode },
    expiresAt: await capAtKeyExpiry(deps.db, actor, expiresAt),
    ...secretColumns(config, id, secret),
    ...makerColumns(actor, termsKeyOf(secret)),
    passwordHash: password ? await hashPassword(password) : null,
    message: message || null,
    limits: JSON.stringify(limits),
    createdAt: clock.now(),
  };
  return deps.db.transaction().execute(async (db) => {
    // A link outlasts its token, so one must not slip in behind a revocation.
    await requireUnrevoked(db, actor);
    const { count } = await sharesKnownTo(db, actor, clock.now())
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('createdBy', '=', actor.subject)
      .executeTakeFirstOrThrow();
    if (count >= MAX_SHARES) {
      throw new Refusal('too_large', `You can have at most ${MAX_SHARES} links. Revoke some.`, {
        details: { reason: 'too_many', value: MAX_SHARES },
      });
    }
    const share = await db
      .insertInto('shares')
      .values(row)
      .returningAll()
      .executeTakeFirstOrThrow();
    const created = { ...describe(share), ...description, url: urlOf(config, secret) };
    await actor.keepReply?.(db, created);
    return created;
  });
}

async function requireShareable(tree: Tree, place: Place, { mode, expiresAt }: ShareRequest) {
  const isFile = place.node.kind === 'file';
  if (isFile && mode === 'upload') throw invalid('mode', 'Only a folder can take uploads.');
  if (typeof expiresAt === 'number' && expiresAt <= tree.now) {
    throw invalid('expiresAt', 'Must be in the future.', { reason: 'not_future' });
  }
  const obstacle = obstacleToSharing(tree.actor, place, mode);
  if (obstacle) throw new Refusal('forbidden', obstacle);
  if (isFile && !(await withServed(tree.db, place)).version) {
    throw new Refusal('forbidden', "A file can't be shared until it has been approved.");
  }
}

function requireUsableLimits(actor: Actor, { mode }: ShareRequest, limits: UploadLimits): void {
  const [given] = Object.entries(limits).find(([, value]) => value !== null) ?? [];
  if (given && mode === 'view') throw invalid(given, 'Only a link for uploads takes this limit.');
  if (limits.temporary) requirePermission(actor, 'files:purge');
}

function invalid(field: string, problem: string, details?: Refusal['details']): Refusal {
  return new Refusal('invalid_input', `${field}: ${problem}`, { field, details });
}

export function listShares(
  deps: ReadDeps,
  actor: Actor,
  { id, before, limit }: { id?: string; before?: string; limit: number },
) {
  return readTree(deps, actor, 'files:share', async (tree) => {
    const known = sharesKnownTo(tree.db, actor, tree.now);
    let query = known.selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc').limit(limit);
    if (id) query = query.where('nodeId', '=', id);
    if (before) {
      const last = await known
        .select(['createdAt', 'id'])
        .where('id', '=', before)
        .executeTakeFirstOrThrow(() => invalid('before', 'There is no such share.'));
      query = query.where((eb) =>
        eb(eb.refTuple('createdAt', 'id'), '<', eb.tuple(last.createdAt, last.id)),
      );
    }
    const shares = await query.execute();

    const places = await findPlaces(
      tree.db,
      shares.map(({ nodeId }) => nodeId),
    );
    const names = await findSubjectNames(tree, new Set(shares.map(({ createdBy }) => createdBy)));
    return shares.map((share) => {
      const place = places.get(share.nodeId);
      const mayFollow = place && !obstacleToSharing(actor, place, share.mode);
      return {
        ...describe(share),
        url: mayFollow ? storedUrlOf(deps.config, share) : null,
        entry: place && existsFor(tree, place) ? describeEntry(tree, place) : null,
        createdByName: names.get(share.createdBy) ?? null,
      };
    });
  });
}

export async function revokeShare({ db, clock }: Deps<'db' | 'clock'>, actor: Actor, id: string) {
  requirePermission(actor, 'files:share');
  const known = sharesKnownTo(db, actor, clock.now()).select('id').where('id', '=', id);
  await db
    .deleteFrom('shares')
    .where('id', 'in', known)
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'There is no such share.'));
}

function describe(share: Share) {
  const { id, mode, message, opens, received, createdBy } = share;
  const instant = (time: number | null) => (time === null ? null : new Date(time).toISOString());
  return {
    ...{ id, mode, message, opens, received, createdBy },
    hasPassword: share.passwordHash !== null,
    limits: JSON.parse(share.limits) as UploadLimits,
    lastOpenedAt: instant(share.lastOpenedAt),
    createdAt: new Date(share.createdAt).toISOString(),
    expiresAt: instant(share.expiresAt),
  };
}

function describeEntry({ root }: Tree, place: Place) {
  const { id, kind, label, batch } = place.node;
  const name = namesOf(place, root).at(-1) ?? '';
  return { id, kind, name: label ?? name, path: pathOf(place, root), inTrash: batch > 0 };
}
