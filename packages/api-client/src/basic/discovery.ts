import { PATH_LIMITS } from '../rules/paths';
import { PERMISSIONS, permissionsOfRole } from '../rules/permissions';
import type { ConnectionOptions } from '../transport/connection';
import { roleIn } from './people';
import type { StandIns, Wire } from './stand-ins';
import { currentWorkspace } from './workspaces';

/** The server states no limit, so its refusal is the first word of one. */
const NO_LIMIT = Number.MAX_SAFE_INTEGER;

export function discoveryStandIns(options: ConnectionOptions, cdnUrl: string): StandIns {
  const limits = { quota: null, maxFileSize: NO_LIMIT, allowedTypes: null };
  return {
    'GET /config': async () => ({
      cdnUrl,
      features: [],
      limits: {
        maxFileSize: NO_LIMIT,
        maxTextSize: 10 * 1024 * 1024,
        maxNameLength: PATH_LIMITS.nameLength,
        maxPathBytes: PATH_LIMITS.bytes,
        maxPathDepth: PATH_LIMITS.depth,
      },
      registration: 'open',
      mail: 'smtp',
    }),

    async 'GET /actor'(_, ask) {
      if (options.getToken || options.apiKey) {
        // Nothing tells what a bearer may do, so all is offered and the server decides.
        const workspace = options.workspaceId ?? '';
        const bearer = { subject: '', workspace, role: null, permissions: [...PERMISSIONS] };
        return { ...bearer, limits, usage: { bytes: 0 }, versions: true };
      }
      const user = await ask<Wire['User']>('GET /auth/me');
      const workspace = await currentWorkspace(ask, options, user);
      const subject = String(user.id);
      const role = roleIn(workspace, subject);
      return {
        subject,
        workspace: workspace.id,
        role,
        permissions: permissionsOfRole(role),
        limits: { ...limits, quota: workspace.MaxStorage },
        usage: { bytes: workspace.storage },
        versions: workspace.versions,
      };
    },
  };
}
