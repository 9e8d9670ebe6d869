import type { Actor, Role } from '@stowage/api-client';
import { permissionsOfRole } from '@stowage/api-client/rules';

/** A signed-in person, for stories of what no token is shown. The role is also their id. */
export function signedInAs(role: Role): Actor {
  return {
    subject: role,
    workspaceId: '',
    role,
    permissions: permissionsOfRole(role),
    limits: { quota: null, maxFileSize: 0, allowedTypes: null },
    usage: { bytes: 0 },
    versions: true,
  };
}
