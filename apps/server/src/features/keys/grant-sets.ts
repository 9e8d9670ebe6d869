// A token's claims can be read by its holder and must stay small, so its grants are kept here.
import {
  ANY_NAME,
  can,
  type Grant,
  type GrantSet,
  joinPath,
  pathProblem,
  splitPath,
} from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import { HOUR } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { sign } from '../../base/secrets';

/** How long a row outlasts the token that stored it, so that the next mints need not write. */
const MARGIN = 6 * HOUR;

/** The grants in their normal form. Refuses, naming it, one that this key can't give. */
export function parseGrants(key: Actor, grants: readonly Grant[]): Grant[] {
  const paths = new Set<string>();
  return grants.map((grant, index) => {
    const path = joinPath(grant.path);
    const lacked = grant.permissions.find((permission) => !can(key, permission));
    const problem =
      grantPathProblem(splitPath(path)) ??
      (paths.has(path) ? 'An earlier grant has the same path.' : null) ??
      (lacked && `The key lacks "${lacked}".`);
    if (problem) {
      const message = `grants.${index} (${JSON.stringify(grant.path)}): ${problem}`;
      throw new Refusal('invalid_input', message, { field: 'grants' });
    }
    paths.add(path);
    return { path, permissions: [...new Set(grant.permissions)], own: grant.own ?? false };
  });
}

function grantPathProblem(names: readonly string[]): string | null {
  if (names.length === 0)
    return 'A grant names a folder below the root. `permissions` are for the root.';
  // Taken as a name, `draft*` would hide nothing that its writer meant to hide.
  if (names.some((name) => name !== ANY_NAME && name.includes(ANY_NAME))) {
    return `"${ANY_NAME}" stands for one whole name, and can't be part of one.`;
  }
  return pathProblem(names);
}

/** Keeps a set until a token's expiry at least, and gives the hash that the token carries. */
export async function storeGrantSet(
  { db, config }: Deps<'db' | 'config'>,
  workspaceId: string,
  grantSet: GrantSet,
  until: number,
): Promise<string> {
  const content = JSON.stringify(grantSet);
  const hash = sign(config.secret, 'grants', workspaceId, content);
  const kept = await db
    .selectFrom('grantSets')
    .select('hash')
    .where((eb) => eb.and({ workspaceId, hash }))
    .where('expiresAt', '>', until)
    .executeTakeFirst();
  if (kept) return hash;

  const expiresAt = until + MARGIN;
  await db
    .insertInto('grantSets')
    .values({ workspaceId, hash, content, expiresAt })
    .onConflict((conflict) => conflict.columns(['workspaceId', 'hash']).doUpdateSet({ expiresAt }))
    .execute();
  return hash;
}

export async function getGrantSet(
  { db }: Deps<'db'>,
  workspaceId: string,
  hash: string,
): Promise<GrantSet> {
  const { content } = await db
    .selectFrom('grantSets')
    .select('content')
    .where((eb) => eb.and({ workspaceId, hash }))
    .executeTakeFirstOrThrow(() => new Refusal('invalid_token', "The token's grants are gone."));
  return JSON.parse(content);
}
