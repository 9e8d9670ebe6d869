import { type Kysely, sql } from 'kysely';
import { ownedBy, required, startsAs } from '../columns';

export async function up(db: Kysely<unknown>) {
  await createTokenTerms(db);
  await recordWriters(db);
  await addLocks(db);
}

async function createTokenTerms({ schema }: Kysely<unknown>) {
  await schema
    .createTable('tokenTerms')
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('hash', 'text', required)
    .addColumn('sealed', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .addPrimaryKeyConstraint('tokenTermsKey', ['workspaceId', 'hash'])
    .execute();
}

async function recordWriters(db: Kysely<unknown>) {
  await db.schema.alterTable('nodes').addColumn('writer', 'text').execute();
  await sql`
    update nodes set writer = (
      select min("createdBy") from versions where "fileId" = nodes.id
      having min("createdBy") = max("createdBy")
        and count(*) filter (where "updatedBy" <> "createdBy") = 0
    )
    where kind = 'file'
  `.execute(db);
}

async function addLocks({ schema }: Kysely<unknown>) {
  await schema.alterTable('nodes').addColumn('locked', 'integer', startsAs(0)).execute();
  await schema.alterTable('nodes').addColumn('retainUntil', 'bigint').execute();
  await schema.alterTable('nodes').addColumn('lockCount', 'integer', startsAs(0)).execute();
  await schema
    .createIndex('nodesWithLocks')
    .on('nodes')
    .column('parentId')
    .where(sql.ref('lockCount'), '>', 0)
    .execute();
  await schema
    .createIndex('nodesByRetention')
    .on('nodes')
    .column('retainUntil')
    .where(sql.ref('retainUntil'), 'is not', null)
    .execute();
}
