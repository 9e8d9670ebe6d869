import {
  ANY_NAME,
  can,
  type Grant,
  joinPath,
  pathProblem,
  splitPath,
} from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';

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
  return pathProblem(names)?.message ?? null;
}
