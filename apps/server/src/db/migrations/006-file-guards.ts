import type { Kysely } from 'kysely';
import { primary, required } from '../columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('replies')
    .addColumn('keyHash', 'text', primary)
    .addColumn('sealed', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
}
