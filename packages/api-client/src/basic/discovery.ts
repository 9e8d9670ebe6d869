import { PATH_LIMITS } from '../rules/paths';
import { PERMISSIONS, permissionsOfRole } from '../rules/permissions';
import type { ConnectionOptions } from '../transport/connection';
import type { EmulatedRoutes, Wire } from './emulation';
import { roleIn } from './people';
import { currentWorkspace } from './workspaces';

/** A basic server states no limits, so we learn of one only when it refuses a call. */
const NO_LIMIT = Number.MAX_SAFE_INTEGER;

export function discoveryRoutes(options: ConnectionOptions, cdnUrl: string): EmulatedRoutes {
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
      passwordSignIn: true,
      sso: null,
      mail: 'smtp',
    }),

    async 'GET /actor'(_, request) {
      if (options.getToken || options.apiKey) {
        // A basic server lists no permissions for a token, so we assume all and let it refuse.
        const workspace = options.workspaceId ?? '';
        const bearer = { subject: '', workspace, role: null, permissions: [...PERMISSIONS] };
        return { ...bearer, limits, usage: { bytes: 0 }, versions: true };
      }
      const user = await request<Wire['User']>('GET /auth/me');
      const workspace = await currentWorkspace(request, options, user);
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
