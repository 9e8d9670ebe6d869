import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>) {
  await keepFormerLinks(db);
}

async function keepFormerLinks({ schema }: Kysely<unknown>) {
  await schema.alterTable('invitations').addColumn('formerTokenHash', 'text').execute();
  await schema
    .createIndex('invitationsByFormerToken')
    .on('invitations')
    .column('formerTokenHash')
    .execute();
}
