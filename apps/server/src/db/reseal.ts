import { type Keyring, seal, tryUnseal } from '../base/secrets';
import { pagesOf } from './pages';
import { type Row, untyped } from './table-rules';
import type { Db, Tables } from './tables';

interface SealedColumn<Table extends keyof Tables> {
  table: Table;
  column: keyof Tables[Table] & string;
  /** A unique column, whose value `keysOf` is given. */
  by: keyof Tables[Table] & string;
  keysOf(id: string): Keyring;
}

/** Seals under the current key each value of a column that only a fallback opens. */
export async function reseal<Table extends keyof Tables>(
  db: Db,
  { table, column, by, keysOf }: SealedColumn<Table>,
): Promise<void> {
  if (keysOf('').length === 1) return;
  const rows = untyped(db).selectFrom<string>(table).select<string>([by, column]);
  for await (const page of pagesOf<Record<string, Row>, string, Row>(rows, [by])) {
    await untyped(db)
      .transaction()
      .execute(async (db) => {
        for (const { [by]: id, [column]: sealed } of page) {
          const keys = keysOf(String(id));
          const text = sealed ? tryUnseal(keys.slice(1), String(sealed)) : undefined;
          if (text === undefined) continue;
          await db
            .updateTable<string>(table)
            .set({ [column]: seal(keys, text) })
            // Another server may have replaced it since it was read.
            .where((eb) => eb.and({ [by]: id, [column]: sealed }))
            .execute();
        }
      });
  }
}
