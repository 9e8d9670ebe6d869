import type { Kysely } from 'kysely';
import { ownedBy, primary, required, startsAs, unique } from '../columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('users')
    .addColumn('id', 'text', primary)
    .addColumn('email', 'text', unique)
    .addColumn('name', 'text', required)
    .addColumn('passwordHash', 'text', required)
    .addColumn('profileId', 'text')
    .addColumn('verified', 'integer', startsAs(0))
    .addColumn('workspaceId', 'text')
    .addColumn('maxWorkspaces', 'integer')
    .addColumn('createdAt', 'bigint', required)
    .execute();

  await schema
    .createTable('sessions')
    .addColumn('secretHash', 'text', primary)
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await schema.createIndex('sessionsByUser').on('sessions').column('userId').execute();

  await schema
    .createTable('codes')
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('purpose', 'text', required)
    .addColumn('codeHash', 'text', required)
    .addColumn('tries', 'integer', required)
    .addColumn('expiresAt', 'bigint', required)
    .addPrimaryKeyConstraint('codesKey', ['userId', 'purpose'])
    .execute();

  await schema
    .createTable('resets')
    .addColumn('secretHash', 'text', primary)
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('confirmed', 'integer', startsAs(0))
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema
    .createTable('mails')
    .addColumn('id', 'text', primary)
    .addColumn('to', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('html', 'text', required)
    .addColumn('attempts', 'integer', startsAs(0))
    .addColumn('sendAt', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema
    .createTable('pictures')
    .addColumn('id', 'text', primary)
    .addColumn('kind', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('etag', 'text', required)
    .addColumn('updatedAt', 'bigint', required)
    .execute();

  await schema
    .createTable('rateLimits')
    .addColumn('key', 'text', primary)
    .addColumn('count', 'integer', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
}
