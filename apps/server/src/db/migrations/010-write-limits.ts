import { type Kysely, sql } from 'kysely';
import { ownedBy, primary, required, startsAs } from '../columns';
import { isPostgres } from '../engine';

export async function up(db: Kysely<unknown>) {
  await countEntries(db);
  await createReservations(db);
  await traceReleasedBlobs(db);
  // PostgreSQL would take a narrowed index that seems empty for look-ups by name too.
  if (!isPostgres(db)) await narrowIndexes(db);
  await indexTrashings(db);
}

async function countEntries(db: Kysely<unknown>) {
  await db.schema.alterTable('nodes').addColumn('entryCount', 'integer', startsAs(0)).execute();
  await sql`
    with recursive shares (id, entries) as (
      select "parentId", sum(case when kind = 'file' then "versionCount" + "trashCount" else 1 end)
      from nodes group by "parentId"
      union all
      select nodes."parentId", shares.entries from shares cross join nodes where nodes.id = shares.id
    )
    update nodes set "entryCount" = totals.entries
    from (select id, sum(entries) as entries from shares group by id) as totals
    where nodes.id = totals.id
  `.execute(db);
}

async function createReservations(db: Kysely<unknown>) {
  await db.schema
    .createTable('reservations')
    .addColumn('id', 'text', primary)
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('rootId', 'text', required)
    .addColumn('size', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await db.schema
    .createIndex('reservationsByWorkspace')
    .on('reservations')
    .column('workspaceId')
    .execute();
  await sql`
    insert into reservations (id, "workspaceId", "rootId", size, "expiresAt")
    select id, "workspaceId", "rootId", size, "expiresAt" from uploads where "versionId" is null
  `.execute(db);
}

async function traceReleasedBlobs({ schema }: Kysely<unknown>) {
  await schema.alterTable('looseBlobs').addColumn('rootId', 'text').execute();
  await schema.alterTable('looseBlobs').addColumn('releasedBytes', 'bigint').execute();
  await schema
    .createIndex('looseBlobsByRoot')
    .on('looseBlobs')
    .columns(['rootId', 'releasedBytes'])
    .where(sql.ref('rootId'), 'is not', null)
    .execute();
}

/** No query asks these for what is in the trash, and every delete paid to keep that in them. */
async function narrowIndexes({ schema }: Kysely<unknown>) {
  const listings = {
    nodesBySize: ['size', 'sortKey', 'id'],
    nodesByDate: ['updatedAt', 'sortKey', 'id'],
    nodesBySearchKey: ['searchKey'],
  };
  for (const [name, columns] of Object.entries(listings)) {
    await schema.dropIndex(name).execute();
    await schema
      .createIndex(name)
      .on('nodes')
      .columns(['parentId', 'kind', 'batch', ...columns])
      .where(sql.ref('batch'), '=', 0)
      .execute();
  }
}

/** Every upload asks what was trashed at its path, which may have had many other changes. */
async function indexTrashings({ schema }: Kysely<unknown>) {
  await schema
    .createIndex('changesToTrash')
    .on('changes')
    .columns(['workspaceId', 'path', 'write'])
    .where(sql.ref('action'), '=', 'trashed')
    .execute();
}
