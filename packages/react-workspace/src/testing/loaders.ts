import { createCdnClient, type Permission, unwrap } from '@stowage/api-client';
import { sandbox } from '../../../../.storybook/sandbox';

/** A story's loader: a token for the whole workspace. */
export function withPermissions(...permissions: Permission[]) {
  return sandbox({ token: { root: '/', permissions } });
}

/** For a part that is given its workspace, as `loaded.workspace`. */
export async function withWorkspace() {
  const { client } = await withPermissions('settings:read')();
  const { workspaceId } = await unwrap(client.actor());
  return { client, workspace: await unwrap(client.workspaces.get(workspaceId)) };
}

/** A token that never arrives. */
export function pending() {
  return { client: createCdnClient({ baseUrl: '', getToken: () => new Promise(() => {}) }) };
}

export function failing() {
  const getToken = () => Promise.reject(new Error('The token service is down.'));
  return { client: createCdnClient({ baseUrl: '', getToken }) };
}
