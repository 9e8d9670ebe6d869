import { createCdnClient, type Permission } from '@stowage/api-client';
import { sandbox } from '../../../../.storybook/sandbox';

/** A story's loader: a token for the whole workspace. */
export function withPermissions(...permissions: Permission[]) {
  return sandbox({ token: { root: '/', permissions } });
}

/** A token that never arrives. */
export function pending() {
  return { client: createCdnClient({ baseUrl: '', getToken: () => new Promise(() => {}) }) };
}

export function failing() {
  const getToken = () => Promise.reject(new Error('The token service is down.'));
  return { client: createCdnClient({ baseUrl: '', getToken }) };
}
