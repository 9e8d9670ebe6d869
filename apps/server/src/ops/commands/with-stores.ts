import { openStores, type Stores } from '../../app/stores';
import { readSettings, type Settings } from '../../base/config';

/** Opens the server's data as it is. A server of an older release may be running on it. */
export async function withStores(
  use: (stores: Stores, settings: Settings) => Promise<void>,
): Promise<void> {
  const settings = readSettings(process.env);
  const stores = await openStores(settings, { migrate: false });
  await use(stores, settings).finally(stores.close);
}
