import { openStores } from '../apps/server/src/app/stores';
import { systemClock } from '../apps/server/src/base/clock';
import { readSettings } from '../apps/server/src/base/config';

/** Opens the stores of a test server or an installation beside it, as a command does. */
export async function withStoresOf(server, use) {
  const stores = await openStores(server.deps?.config ?? readSettings(server.env));
  const clock = server.deps?.clock ?? systemClock;
  return Promise.resolve(use({ ...stores, clock })).finally(stores.close);
}

export async function blobIdOf(server, { uuid }) {
  const version = server.deps.db.selectFrom('versions').select('blobId').where('id', '=', uuid);
  return (await version.executeTakeFirstOrThrow()).blobId;
}
