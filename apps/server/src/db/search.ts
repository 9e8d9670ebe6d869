import { searchKey } from '@stowage/api-client/rules';
import { type Expression, type SqlBool, sql } from 'kysely';

/** Whether a search key has this text in it. Both are folded here, not by the database. */
export function containsText(key: Expression<unknown>, text: string): Expression<SqlBool> {
  return sql`${key} like ${`%${searchKey(text).replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}
