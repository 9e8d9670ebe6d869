import { type Kysely, sql } from 'kysely';
import { ownedBy, required, startsAs } from '../columns';

export async function up(db: Kysely<unknown>) {
  await addAnnotations(db);
  await addStatuses(db);
  await addDimensions(db);
  await createSubjectTables(db);
}

async function addAnnotations({ schema }: Kysely<unknown>) {
  for (const column of ['tags', 'metadata', 'label']) {
    await schema.alterTable('nodes').addColumn(column, 'text').execute();
  }
  await schema.alterTable('nodes').addColumn('purgeAt', 'bigint').execute();
  await schema
    .createIndex('nodesByExpiry')
    .on('nodes')
    .column('purgeAt')
    .where(sql.ref('purgeAt'), 'is not', null)
    .execute();

  await schema
    .createTable('terms')
    .addColumn('term', 'text', required)
    .addColumn('nodeId', 'text', ownedBy('nodes'))
    .addPrimaryKeyConstraint('termsKey', ['term', 'nodeId'])
    .execute();
  await schema.createIndex('termsByNode').on('terms').column('nodeId').execute();
}

async function addStatuses({ schema }: Kysely<unknown>) {
  await schema.alterTable('versions').addColumn('status', 'text', startsAs('available')).execute();
  await schema.alterTable('versions').addColumn('reason', 'text').execute();
  await schema
    .createIndex('versionsHeldBack')
    .on('versions')
    .columns(['status', 'fileId'])
    .where(sql.ref('status'), '<>', 'available')
    .execute();
}

/** The images that are there already are marked, for a job to measure. */
async function addDimensions(db: Kysely<unknown>) {
  for (const column of ['width', 'height']) {
    await db.schema
      .alterTable('versions')
      .addColumn(column, 'integer', (builder) => builder.defaultTo(0))
      .execute();
  }
  const extensions = 'apng avif gif heic heif jfif jpe jpeg jpg png tif tiff webp'.split(' ');
  const isImage = extensions.map((extension) => sql`lower(name) like ${`%.${extension}`}`);
  await sql`
    update versions set width = null, height = null
    where "fileId" in (select id from nodes where ${sql.join(isImage, sql` or `)})
  `.execute(db);
  await db.schema
    .createIndex('versionsUnmeasured')
    .on('versions')
    .column('width')
    .where(sql.ref('width'), 'is', null)
    .execute();
}

async function createSubjectTables({ schema }: Kysely<unknown>) {
  await schema
    .createTable('subjectNames')
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('subject', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('rootId', 'text', required)
    .addPrimaryKeyConstraint('subjectNamesKey', ['workspaceId', 'subject'])
    .execute();
  await schema
    .createTable('revocations')
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('target', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .addPrimaryKeyConstraint('revocationsKey', ['workspaceId', 'target'])
    .execute();
}
