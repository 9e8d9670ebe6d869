import type { Kysely } from 'kysely';
import { ownedBy, primary, required, startsAs, unique } from '../columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('workspaces')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('path', 'text', required)
    .addColumn('pathKey', 'text', unique)
    .addColumn('logo', 'text')
    .addColumn('maxStorage', 'bigint', required)
    .addColumn('maxMemory', 'bigint', required)
    .addColumn('cacheAlgorithm', 'text', startsAs('LRU'))
    .addColumn('cacheSeconds', 'integer', startsAs(3600))
    .addColumn('browserCacheSeconds', 'integer', startsAs(60))
    .addColumn('boundDomain', 'text', (column) => column.unique())
    .addColumn('allowedDomains', 'text', startsAs(''))
    .addColumn('secure', 'integer', startsAs(0))
    .addColumn('devMode', 'integer', startsAs(0))
    .addColumn('optimizeOnFly', 'integer', startsAs(1))
    .addColumn('optimizeOnUpload', 'integer', startsAs(0))
    .addColumn('minify', 'integer', startsAs(0))
    .addColumn('keepVersions', 'integer', startsAs(1))
    .addColumn('revision', 'integer', startsAs(1))
    .addColumn('lastWrite', 'bigint', startsAs(0))
    .addColumn('createdAt', 'bigint', required)
    .execute();

  await schema
    .createTable('members')
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('role', 'text', required)
    .addColumn('joinedAt', 'bigint', required)
    .addPrimaryKeyConstraint('membersKey', ['workspaceId', 'userId'])
    .execute();
  await schema.createIndex('membersByUser').on('members').column('userId').execute();

  await schema
    .createTable('invitations')
    .addColumn('id', 'text', primary)
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('email', 'text', required)
    .addColumn('tokenHash', 'text', unique)
    .addColumn('inviterId', 'text', required)
    .addColumn('inviterName', 'text', required)
    .addColumn('seen', 'integer', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .addUniqueConstraint('invitationsByEmail', ['email', 'workspaceId'])
    .execute();

  await schema
    .createTable('uploadKeys')
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('id', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('key', 'text', unique)
    .addColumn('path', 'text', required)
    .addColumn('allowed', 'text')
    .addColumn('allowedActions', 'text', required)
    .addColumn('used', 'integer', required)
    .addPrimaryKeyConstraint('uploadKeysKey', ['workspaceId', 'id'])
    .execute();

  await schema
    .createTable('apiKeys')
    .addColumn('id', 'text', primary)
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('name', 'text', required)
    .addColumn('secretHash', 'text', unique)
    .addColumn('permissions', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await schema.createIndex('apiKeysByWorkspace').on('apiKeys').column('workspaceId').execute();
}
