import { type Kysely, sql } from 'kysely';
import { primary, required, startsAs } from '../columns';

export async function up(db: Kysely<unknown>) {
  await relistOlderVersions(db);
  await addAuthorsAndDates(db);
  await markPlaceholders(db);
  await indexDepartures(db);
  await tieUploadKeysToFolders(db);

  const { schema } = db;
  await schema
    .createIndex('changesByPath')
    .on('changes')
    .columns(['workspaceId', 'path', 'at'])
    .execute();

  for (const table of ['nodes', 'versions']) {
    await schema.alterTable(table).addColumn('arrivedIn', 'bigint', startsAs(0)).execute();
  }

  await schema.alterTable('uploads').addColumn('folderId', 'text').execute();
  await schema.alterTable('uploads').addColumn('subpath', 'text', startsAs('')).execute();
  await schema.alterTable('uploadParts').addColumn('size', 'bigint').execute();
  await schema.alterTable('uploadParts').addColumn('etag', 'text').execute();

  await schema.alterTable('workspaces').addColumn('lastPlainWrite', 'bigint').execute();
  await sql`update workspaces set "lastPlainWrite" = "lastWrite"`.execute(db);

  await schema
    .createTable('replies')
    .addColumn('keyHash', 'text', primary)
    .addColumn('sealed', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
}

/** Restoring a folder left its files' older versions out of the folder's listing. */
async function relistOlderVersions(db: Kysely<unknown>) {
  const due = (column: string) => sql`(
    select ${sql.ref(column)} from nodes
    where id = versions."fileId" and versions.batch = 0 and versions.id <> "newestId"
  )`;
  await sql`
    update versions set "listedIn" = ${due('parentId')}, "sortKey" = ${due('sortKey')}
    where ("listedIn", "sortKey") is distinct from (${due('parentId')}, ${due('sortKey')})
  `.execute(db);
}

async function addAuthorsAndDates(db: Kysely<unknown>) {
  await db.schema.alterTable('versions').addColumn('updatedBy', 'text').execute();
  await db.schema.alterTable('versions').addColumn('modifiedAt', 'bigint').execute();
  await sql`
    update versions set "updatedBy" = overwrites.subject
    from (
      select uuid, subject, row_number() over (partition by uuid order by "write" desc) as age
      from changes where action = 'updated'
    ) as overwrites
    where overwrites.uuid = versions.id and overwrites.age = 1
  `.execute(db);
}

/** A token's root that an API key made is taken to have been made by a mint. */
async function markPlaceholders(db: Kysely<unknown>) {
  await db.schema.alterTable('nodes').addColumn('isPlaceholder', 'integer', startsAs(0)).execute();
  await sql`
    update nodes set "isPlaceholder" = 1 where "isRoot" = 1 and "createdBy" like 'key:%'
  `.execute(db);
}

async function indexDepartures(db: Kysely<unknown>) {
  await db.schema.alterTable('changes').addColumn('access', 'text').execute();
  await db.schema
    .createIndex('changesByOrigin')
    .on('changes')
    .columns(['workspaceId', 'fromPath', 'write'])
    .where(sql.ref('fromPath'), 'is not', null)
    .execute();
}

/** Follows each key's path from the top of its workspace, as far as there are folders. */
async function tieUploadKeysToFolders(db: Kysely<unknown>) {
  await db.schema.alterTable('uploadKeys').addColumn('folderId', 'text', startsAs('')).execute();
  await db.schema.alterTable('uploadKeys').addColumn('subpath', 'text', startsAs('')).execute();

  const keys = await sql<{ key: string; workspaceId: string; path: string }>`
    select key, "workspaceId", path from "uploadKeys"
  `.execute(db);
  for (const { key, workspaceId, path } of keys.rows) {
    const names = path.split('/').filter(Boolean);
    let folderId = workspaceId;
    for (; names.length > 0; names.shift()) {
      const { rows } = await sql<{ id: string }>`
        select id from nodes
        where "parentId" = ${folderId} and name = ${names[0]} and kind = 'folder' and batch = 0
      `.execute(db);
      if (!rows[0]) break;
      folderId = rows[0].id;
    }
    await sql`
      update "uploadKeys" set "folderId" = ${folderId}, subpath = ${names.join('/')}
      where key = ${key}
    `.execute(db);
  }
}
