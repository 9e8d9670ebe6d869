import { type Kysely, sql } from 'kysely';
import { ownedBy, primary, required, startsAs } from '../columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('nodes')
    .addColumn('id', 'text', primary)
    .addColumn('parentId', 'text', (column) => column.references('nodes.id'))
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('sortKey', 'text', required)
    .addColumn('searchKey', 'text', required)
    .addColumn('access', 'text', required)
    .addColumn('createdBy', 'text', required)
    .addColumn('updatedAt', 'bigint', required)
    .addColumn('batch', 'bigint', startsAs(0))
    .addColumn('isRoot', 'integer', startsAs(0))
    .addColumn('originId', 'text')
    .addColumn('lastNumber', 'integer', startsAs(0))
    .addColumn('newestId', 'text')
    .addColumn('size', 'bigint', startsAs(0))
    .addColumn('bytes', 'bigint', startsAs(0))
    .addColumn('trashBytes', 'bigint', startsAs(0))
    .addColumn('trashCount', 'integer', startsAs(0))
    .addColumn('folderCount', 'integer', startsAs(0))
    .addColumn('fileCount', 'integer', startsAs(0))
    .addColumn('versionCount', 'integer', startsAs(0))
    .execute();

  await schema
    .createIndex('nodesByPath')
    .on('nodes')
    .unique()
    .columns(['parentId', 'name'])
    .where(sql.ref('batch'), '=', 0)
    .execute();
  await schema
    .createIndex('nodesInTrash')
    .on('nodes')
    .columns(['parentId', 'kind', 'name'])
    .where(sql.ref('trashCount'), '>', 0)
    .execute();

  // One index for each order of a listing, so that a page reads only its own rows.
  const orders = { nodesByName: [], nodesBySize: ['size'], nodesByDate: ['updatedAt'] };
  for (const [name, measure] of Object.entries(orders)) {
    await schema
      .createIndex(name)
      .on('nodes')
      .columns(['parentId', 'kind', 'batch', ...measure, 'sortKey', 'id'])
      .execute();
  }

  await schema
    .createTable('versions')
    .addColumn('id', 'text', primary)
    .addColumn('fileId', 'text', (column) => column.notNull().references('nodes.id'))
    .addColumn('number', 'integer', required)
    .addColumn('blobId', 'text', required)
    .addColumn('size', 'bigint', required)
    .addColumn('etag', 'text', required)
    .addColumn('createdBy', 'text', required)
    .addColumn('updatedAt', 'bigint', required)
    .addColumn('batch', 'bigint', startsAs(0))
    .addUniqueConstraint('versionsByFile', ['fileId', 'number'])
    .execute();
  await schema.createIndex('versionsByBlob').on('versions').column('blobId').execute();

  await schema
    .createTable('changes')
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('write', 'bigint', required)
    .addColumn('position', 'integer', required)
    .addColumn('subject', 'text', required)
    .addColumn('action', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('uuid', 'text', required)
    .addColumn('path', 'text', required)
    .addColumn('trail', 'text', required)
    .addColumn('fromPath', 'text')
    .addColumn('fromTrail', 'text')
    .addColumn('at', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .addPrimaryKeyConstraint('changesKey', ['workspaceId', 'write', 'position'])
    .execute();
  await schema.createIndex('changesByExpiry').on('changes').column('expiresAt').execute();

  await schema
    .createTable('uploads')
    .addColumn('id', 'text', primary)
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('rootId', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('metadata', 'text', required)
    .addColumn('size', 'bigint', required)
    .addColumn('received', 'bigint', required)
    .addColumn('wasPrivate', 'integer', required)
    .addColumn('versionId', 'text')
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await schema
    .createIndex('uploadsByWorkspace')
    .on('uploads')
    .columns(['workspaceId', 'versionId'])
    .execute();

  await schema
    .createTable('uploadParts')
    .addColumn('uploadId', 'text', ownedBy('uploads'))
    .addColumn('start', 'bigint', required)
    .addColumn('blobId', 'text', required)
    .addPrimaryKeyConstraint('uploadPartsKey', ['uploadId', 'start'])
    .execute();

  await schema
    .createTable('archives')
    .addColumn('secretHash', 'text', primary)
    .addColumn('request', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema
    .createTable('looseBlobs')
    .addColumn('id', 'text', primary)
    .addColumn('state', 'text', required)
    .addColumn('sweepAt', 'bigint', required)
    .execute();
  await schema.createIndex('looseBlobsByTime').on('looseBlobs').column('sweepAt').execute();

  await schema
    .createTable('backups')
    .addColumn('id', 'text', primary)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
}
