import { type Expression, type SqlBool, sql } from 'kysely';

/** Whether a search key has this text in it. The caller has folded both alike. */
export function containsText(key: Expression<unknown>, text: string): Expression<SqlBool> {
  return sql`${key} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}
