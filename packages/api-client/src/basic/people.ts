import type { Role } from '../rules/permissions';
import { splitList } from '../settings';
import type { ConnectionOptions } from '../transport/connection';
import type { Output } from '../transport/routes';
import { type EmulatedRoutes, UNKNOWN_TIME, type Wire } from './emulation';
import { currentWorkspace } from './workspaces';

type Notification = Output<'GET /get/notifications'>[number];

export function peopleRoutes(options: ConnectionOptions): EmulatedRoutes {
  /** The server can't be told of these, so they stay seen only while the client lives. */
  const seen = new Set<string>();
  let listed: string[] = [];

  return {
    async 'GET /workspace/members'(_, request) {
      const workspace = await currentWorkspace(request, options);
      const ids = new Set([workspace.owner, ...splitList(workspace.users)]);
      return Promise.all(
        [...ids].map(async (id) => ({
          ...(await request<Output<'GET /get/user/{id}'>>('GET /get/user/{id}', {
            params: { id },
          })),
          id,
          role: roleIn(workspace, id),
        })),
      );
    },

    async 'GET /get/notifications'(_, request) {
      const notifications = (await request<Notification[]>('GET /get/notifications')).map(
        (notification, index, { length }) => {
          const id = `${length - index} ${notification.method}`;
          const isSeen = notification.seen || seen.has(id);
          return { ...notification, id, seen: isSeen, createdAt: UNKNOWN_TIME };
        },
      );
      listed = notifications.map(({ id }) => id);
      return notifications;
    },

    async 'POST /notifications/seen'() {
      for (const id of listed) seen.add(id);
      return {};
    },
  };
}

export function roleIn({ owner, admins }: Wire['Workspace'], userId: string): Role {
  if (owner === userId) return 'owner';
  return splitList(admins).includes(userId) ? 'admin' : 'member';
}
