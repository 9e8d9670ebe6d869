import { type Kysely, sql } from 'kysely';
import { primary, startsAs } from '../columns';

export async function up(db: Kysely<unknown>) {
  await addSettings(db);
  await keepFormerPaths(db);
  await traceApiKeys(db);
  await tieMailsToTheirContent(db);
}

async function addSettings({ schema }: Kysely<unknown>) {
  await schema.alterTable('workspaces').addColumn('keepLocation', 'integer', startsAs(0)).execute();
  await schema.alterTable('workspaces').addColumn('claimedDomain', 'text').execute();
}

async function keepFormerPaths({ schema }: Kysely<unknown>) {
  await schema
    .createTable('formerPaths')
    .addColumn('pathKey', 'text', primary)
    .addColumn('workspaceId', 'text', (column) =>
      column.references('workspaces.id').onDelete('set null'),
    )
    .execute();
  await schema
    .createIndex('formerPathsByWorkspace')
    .on('formerPaths')
    .column('workspaceId')
    .execute();
}

async function traceApiKeys(db: Kysely<unknown>) {
  await db.schema.alterTable('apiKeys').addColumn('createdBy', 'text').execute();
  await db.schema.alterTable('apiKeys').addColumn('lastUsedAt', 'bigint').execute();
  await db.schema.alterTable('invitations').addColumn('apiKeyId', 'text').execute();
  await sql`
    update "invitations" set "apiKeyId" = substr("inviterId", 5) where "inviterId" like 'key:%'
  `.execute(db);
}

async function tieMailsToTheirContent({ schema }: Kysely<unknown>) {
  await schema.alterTable('codes').addColumn('id', 'text').execute();
  await schema.createIndex('codesById').unique().on('codes').column('id').execute();

  const mails = schema.alterTable('mails');
  await mails.addColumn('state', 'text', startsAs('sending')).execute();
  await mails
    .addColumn('codeId', 'text', (column) => column.references('codes.id').onDelete('cascade'))
    .execute();
  await mails
    .addColumn('invitationId', 'text', (column) =>
      column.references('invitations.id').onDelete('cascade'),
    )
    .execute();
  await schema.createIndex('mailsByCode').on('mails').column('codeId').execute();
  await schema.createIndex('mailsByInvitation').on('mails').column('invitationId').execute();
}
