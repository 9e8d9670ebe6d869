import type { Kysely } from 'kysely';
import { ownedBy, required, startsAs } from '../columns';

export async function up({ schema }: Kysely<unknown>) {
  const workspaces = schema.alterTable('workspaces');
  await workspaces.addColumn('siteRootId', 'text').execute();
  await workspaces.addColumn('siteFallbackId', 'text').execute();
  await workspaces.addColumn('lastRelease', 'integer', startsAs(0)).execute();

  await schema
    .createTable('releases')
    .addColumn('folderId', 'text', (column) => ownedBy('nodes')(column).primaryKey())
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('number', 'integer', required)
    .addColumn('createdBy', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('publishedAt', 'bigint')
    .addColumn('replacedId', 'text')
    .addUniqueConstraint('releasesByNumber', ['workspaceId', 'number'])
    .execute();
}
