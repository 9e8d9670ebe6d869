import { sql } from 'kysely';
import type { Deps } from '../../base/deps';
import { tableOf } from '../../db/json-tables';
import { pagesOf } from '../../db/pages';
import { type Erased, isErased } from '../../tree/erased';

export async function eraseDownloads({ db }: Deps<'db'>, erased: Erased): Promise<void> {
  const { workspaceId } = erased;
  const downloads = db
    .selectFrom('downloads')
    .select(['period', 'hash', 'trail'])
    .where('workspaceId', '=', workspaceId);
  for await (const page of pagesOf(downloads, ['period', 'hash'])) {
    const inside = page.filter(({ trail }) => isErased(erased, trail));
    if (inside.length === 0) continue;
    const keys = inside.map(({ period, hash }) => ({ workspaceId, period, hash }));
    const types = { workspaceId: 'text', period: 'bigint', hash: 'bigint' } as const;
    await db
      .deleteFrom('downloads')
      .where(sql`("workspaceId", period, hash)`, 'in', tableOf(db, types, keys))
      .execute();
  }
}
