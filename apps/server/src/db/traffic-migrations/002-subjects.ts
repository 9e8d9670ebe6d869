import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>) {
  await schema.alterTable('hits').addColumn('subject', 'text').execute();
}
