import { sql } from 'kysely';
import { pagesOf } from '../../db/pages';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import { type Erased, isErased, isErasure } from '../../tree/erased';

/** What was moved out keeps its change, as if it had been made where it went. */
export async function eraseChanges(db: Db, erased: Erased): Promise<void> {
  const { workspaceId } = erased;
  const changes = db
    .selectFrom('changes')
    .select(['write', 'position', 'path', 'trail', 'fromTrail'])
    .where('workspaceId', '=', workspaceId);
  for await (const page of pagesOf(changes, ['write', 'position'])) {
    const inside = page.filter((change) => {
      // An erasure's own change names only the folders above.
      const { trail } = change;
      return isErased(erased, isErasure(change) ? trail.slice(0, trail.lastIndexOf('/')) : trail);
    });
    const departed = page.filter(({ fromTrail }) => isErased(erased, fromTrail));
    if (inside.length + departed.length === 0) continue;

    const among = (rows: typeof page) => {
      const keys = rows.map(
        ({ write, position }) => sql`(${sql.lit(write)}, ${sql.lit(position)})`,
      );
      return sql<boolean>`("workspaceId", "write", position) in (
        select cast(${workspaceId} as text), * from (values ${sql.join(keys)}) as picked
      )`;
    };
    await concurrentTransaction(db).execute(async (db) => {
      if (inside.length > 0) await db.deleteFrom('changes').where(among(inside)).execute();
      if (departed.length === 0) return;
      await db
        .updateTable('changes')
        .set({ action: 'created', fromPath: null, fromTrail: null })
        .where(among(departed))
        .execute();
    });
  }
}
