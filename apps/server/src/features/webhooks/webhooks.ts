import { randomUUID } from 'node:crypto';
import { can, joinPath, MAX_WEBHOOKS, type WebhookEventType } from '@stowage/api-client/rules';
import type { z } from 'zod';
import { type Actor, requirePermission } from '../../base/actor';
import { DAY } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { parsePath } from '../../tree/paths';
import { changesBetween, recordAudit } from '../audit/recording';
import { requireAllowedUrl } from './address-guard';
import { lastWriteIn } from './backlog';
import type { NewWebhook, WebhookChanges } from './schemas';
import { createSecret, isOldSecretInUse } from './signing';
import type { Webhook } from './tables';
import { wake } from './waking';

type WebhookDeps = Deps<'config' | 'db' | 'clock' | 'jobs'>;

const OLD_SECRET_LIFETIME = DAY;

export async function createWebhook(
  deps: WebhookDeps,
  actor: Actor,
  { url, events, path }: z.infer<typeof NewWebhook>,
) {
  requireWebhookManager(actor);
  const { workspaceId } = actor;
  const id = randomUUID();
  const { secret, sealedSecret } = createSecret(deps.config, id);
  const columns = {
    events: eventsColumn(events),
    path: pathColumn(path),
    ...(await urlColumns(deps, actor, url)),
  };
  return deps.db.transaction().execute(async (db) => {
    if ((await selectWebhooks(db, actor).execute()).length >= MAX_WEBHOOKS) {
      throw new Refusal('invalid_input', `A workspace can have at most ${MAX_WEBHOOKS} webhooks.`, {
        details: { reason: 'too_many', value: MAX_WEBHOOKS },
      });
    }
    const cursor = { nextWrite: (await lastWriteIn(db, workspaceId)) + 1, nextPosition: 0 };
    const start = { state: 'active', lastNumber: 0, createdAt: deps.clock.now() } as const;
    await db
      .insertInto('webhooks')
      .values({ id, workspaceId, sealedSecret, ...columns, ...cursor, ...start })
      .execute();
    const created = { ...describe(deps, await getWebhook(db, actor, id)), secret };
    await recordAudit({ ...deps, db }, actor, {
      action: 'webhook.created',
      target: targetOf(created),
    });
    await actor.keepReply?.(db, created);
    return created;
  });
}

export async function listWebhooks(deps: WebhookDeps, actor: Actor) {
  requireWebhookManager(actor);
  const webhooks = await selectWebhooks(deps.db, actor).orderBy('createdAt').execute();
  return webhooks.map((webhook) => describe(deps, webhook));
}

export async function changeWebhook(
  deps: WebhookDeps,
  actor: Actor,
  id: string,
  { url, events, path, paused }: z.infer<typeof WebhookChanges>,
) {
  const { db, clock } = deps;
  const old = await getWebhook(db, actor, id);
  const isNewUrl = url !== undefined && url !== old.url;
  const columns: Partial<Webhook> = {
    ...(events !== undefined && { events: eventsColumn(events) }),
    ...(path !== undefined && { path: pathColumn(path) }),
    ...(isNewUrl && old.state === 'gone' && { state: 'active' }),
    ...(paused !== undefined && { state: paused ? 'paused' : 'active' }),
    ...(isNewUrl && (await urlColumns(deps, actor, url))),
  };
  if (Object.keys(columns).length > 0) await saveColumns(deps, actor, id, columns);
  if (isNewUrl || paused === false) {
    // Whatever they failed for has probably been mended.
    await db
      .updateTable('webhookDeliveries')
      .set({ dueAt: clock.now() })
      .where((eb) => eb.and({ webhookId: id, state: 'pending' }))
      .where('dueAt', '>', clock.now())
      .execute();
    await wake(deps, id);
  }
  return describe(deps, await getWebhook(db, actor, id));
}

function saveColumns(deps: WebhookDeps, actor: Actor, id: string, columns: Partial<Webhook>) {
  const termsOf = ({ url, events, path, state }: Webhook) => {
    return { url, events, folder: path, paused: state !== 'active' };
  };
  return deps.db.transaction().execute(async (db) => {
    const old = await getWebhook(db, actor, id);
    await db.updateTable('webhooks').set(columns).where('id', '=', id).execute();
    const saved = { ...old, ...columns };
    const changes = changesBetween(termsOf(old), termsOf(saved), ['url', 'folder']);
    if (changes.length === 0) return;
    const target = targetOf(saved);
    await recordAudit({ ...deps, db }, actor, { action: 'webhook.changed', target, changes });
  });
}

/** The secret that it had goes on signing for a day. Any before that stops now. */
export function rotateSecret(deps: WebhookDeps, actor: Actor, id: string) {
  requireWebhookManager(actor);
  const { secret, sealedSecret } = createSecret(deps.config, id);
  return deps.db.transaction().execute(async (db) => {
    const old = await getWebhook(db, actor, id);
    const columns = {
      sealedSecret,
      sealedOldSecret: old.sealedSecret,
      oldSecretUntil: deps.clock.now() + OLD_SECRET_LIFETIME,
    };
    await db.updateTable('webhooks').set(columns).where('id', '=', id).execute();
    const rotated = { ...describe(deps, { ...old, ...columns }), secret };
    const target = targetOf(old);
    await recordAudit({ ...deps, db }, actor, { action: 'webhook.secret_rotated', target });
    await actor.keepReply?.(db, rotated);
    return rotated;
  });
}

export function deleteWebhook(deps: WebhookDeps, actor: Actor, id: string): Promise<void> {
  requireWebhookManager(actor);
  return deps.db.transaction().execute(async (db) => {
    const target = targetOf(await getWebhook(db, actor, id));
    await db.deleteFrom('webhooks').where('id', '=', id).execute();
    await recordAudit({ ...deps, db }, actor, { action: 'webhook.deleted', target });
  });
}

/** Named by its host, since the rest of a URL may be a secret. */
function targetOf({ id, url }: { id: string; url: string }) {
  return { id, name: new URL(url).host };
}

/** Authorises the actor, and finds one of its workspace's. */
export function getWebhook(db: Db, actor: Actor, id: string) {
  requireWebhookManager(actor);
  return selectWebhooks(db, actor)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'There is no such webhook.'));
}

function requireWebhookManager(actor: Actor): void {
  requirePermission(actor, 'settings:manage');
  if (actor.grantSet) {
    throw new Refusal('forbidden', 'Webhooks tell of every file, so a token with grants has none.');
  }
}

function selectWebhooks(db: Db, { workspaceId }: Actor) {
  return db
    .selectFrom('webhooks')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('webhookDeliveries as d')
        .select('d.state')
        .whereRef('webhookId', '=', 'webhooks.id')
        .where('attempts', '<>', '[]')
        .orderBy('number', 'desc')
        .limit(1)
        .as('lastState'),
    )
    .where('workspaceId', '=', workspaceId);
}

async function urlColumns({ config }: WebhookDeps, actor: Actor, url: string) {
  await requireAllowedUrl(config, url);
  return { url, seesPrivateKeys: can(actor, 'files:annotate') ? 1 : 0 } as const;
}

function eventsColumn(events: readonly string[] | null | undefined): string | null {
  return events ? [...new Set(events)].join(',') : null;
}

function pathColumn(path: string | null | undefined): string {
  return joinPath(...parsePath(path ?? '/'));
}

function describe({ clock }: WebhookDeps, webhook: Webhook & { lastState: string | null }) {
  const { id, url, events, path, state, lastState, oldSecretUntil, createdAt } = webhook;
  const isOverlapping = oldSecretUntil !== null && isOldSecretInUse(webhook, clock.now());
  return {
    id,
    url,
    events: (events?.split(',') as WebhookEventType[] | undefined) ?? null,
    path,
    paused: state !== 'active',
    gone: state === 'gone',
    failing: lastState !== null && lastState !== 'delivered',
    oldSecretUntil: isOverlapping ? new Date(oldSecretUntil).toISOString() : null,
    createdAt: new Date(createdAt).toISOString(),
  };
}
