import { measureBulkActions } from '../tools/bulk-actions.js';
import { SERVERS } from '../tools/databases.js';

export const title = 'One action on 100,000 rows on SQLite, beside a quiet workspace: ms';

export async function measure(keep) {
  return measureBulkActions(await SERVERS.SQLite(keep));
}
