import { isIP } from 'node:net';
import { type Actor, requirePermission } from '../../base/actor';
import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { countAttempt } from '../accounts/rate-limits';
import { keyViewOf } from '../keys/upload-keys';
import { requireProof } from './domain-proof';
import { recordSettingsChanges } from './settings-audit';
import { describeWorkspace } from './workspaces';

const field = 'bindedDomain';

/**
 * Binds a domain, or with null unbinds it. One that needs proof is only claimed, and the domain that
 * is bound goes on serving meanwhile.
 */
export async function changeDomain(
  db: Db,
  config: Config,
  { id, boundDomain }: { id: string; boundDomain: string | null },
  domain: string | null,
): Promise<void> {
  if (domain) {
    requireBindable(config, domain);
    await requireUnbound(db, id, domain);
  }
  const needsProof = config.domainProof && domain !== null && domain !== boundDomain;
  await db
    .updateTable('workspaces')
    .set(needsProof ? { claimedDomain: domain } : { boundDomain: domain, claimedDomain: null })
    .where('id', '=', id)
    .execute();
}

/** Binds the claimed domain if its record is there. Without a claim there is nothing to do. */
export async function checkDomain(deps: Deps<'config' | 'db' | 'clock' | 'events'>, actor: Actor) {
  requirePermission(actor, 'settings:manage');
  const id = actor.workspaceId;
  const workspace = await deps.db
    .selectFrom('workspaces')
    .select('claimedDomain')
    .where('id', '=', id)
    .executeTakeFirst();
  if (workspace?.claimedDomain) await bindIfProven(deps, actor, workspace.claimedDomain);
  return describeWorkspace(deps.db, deps.config, id, keyViewOf(actor));
}

async function bindIfProven(
  deps: Deps<'config' | 'db' | 'clock' | 'events'>,
  actor: Actor,
  domain: string,
): Promise<void> {
  const id = actor.workspaceId;
  await countAttempt(deps, 'domainChecksByWorkspace', id);
  if (deps.config.domainProof) await requireProof(deps.config, id, domain);
  await deps.db.transaction().execute(async (db) => {
    await requireUnbound(db, id, domain);
    const describe = () => describeWorkspace(db, deps.config, id, 'none');
    const before = await describe();
    await db
      .updateTable('workspaces')
      .set((eb) => ({ boundDomain: domain, claimedDomain: null, revision: eb('revision', '+', 1) }))
      .where((eb) => eb.and({ id, claimedDomain: domain }))
      .returning('id')
      .executeTakeFirstOrThrow(
        () =>
          new Refusal('stale_revision', 'Someone else has changed the domain meanwhile.', {
            field,
            details: { reason: 'reserved', value: domain },
          }),
      );
    await recordSettingsChanges({ ...deps, db }, actor, before, await describe());
  });
  deps.events.emit('changed', id);
}

/** A workspace that had one of the server's own names could serve a page in the console's place. */
function requireBindable({ publicUrl, cdnUrl, host }: Config, domain: string): void {
  const ownNames = [new URL(publicUrl).hostname, new URL(cdnUrl).hostname, host.toLowerCase()];
  if (ownNames.includes(domain)) {
    throw new Refusal('invalid_input', `${domain} is one of this server's own names.`, { field });
  }
  // These are how a proxy or a health check reaches the server.
  if (isIP(domain) || !domain.includes('.')) {
    throw new Refusal(
      'invalid_input',
      `${domain} is not a full domain name, such as cdn.example.com.`,
      { field, details: { reason: 'not_a_domain', value: domain } },
    );
  }
}

async function requireUnbound(db: Db, id: string, domain: string): Promise<void> {
  const other = await db
    .selectFrom('workspaces')
    .select('id')
    .where('boundDomain', '=', domain)
    .where('id', '!=', id)
    .executeTakeFirst();
  if (other)
    throw new Refusal('domain_taken', `${domain} is bound to another workspace.`, { field });
}
