import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>) {
  const users = schema.alterTable('users');
  await users.addColumn('language', 'text').execute();
  await users.addColumn('browserLanguage', 'text').execute();
}
