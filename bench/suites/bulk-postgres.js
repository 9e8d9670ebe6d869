import { measureBulkActions } from '../tools/bulk-actions.js';
import { SERVERS } from '../tools/databases.js';

export const title = 'One action on 100,000 rows on PostgreSQL, beside a quiet workspace: ms';

export async function measure(keep) {
  return measureBulkActions(await SERVERS.PostgreSQL(keep));
}
