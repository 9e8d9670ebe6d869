import type { Kysely } from 'kysely';
import { ownedBy, primary, required } from '../columns';

export async function up(db: Kysely<unknown>) {
  await keepFormerLinks(db);
  await describeSessions(db);
  await createSecondFactors(db);
  await createIdentities(db);
  await createAudit(db);
  await db.schema.alterTable('apiKeys').addColumn('validUntil', 'bigint').execute();
}

async function keepFormerLinks({ schema }: Kysely<unknown>) {
  await schema.alterTable('invitations').addColumn('formerTokenHash', 'text').execute();
  await schema
    .createIndex('invitationsByFormerToken')
    .on('invitations')
    .column('formerTokenHash')
    .execute();
}

async function describeSessions({ schema }: Kysely<unknown>) {
  await schema.alterTable('sessions').addColumn('createdAt', 'bigint').execute();
  await schema.alterTable('sessions').addColumn('address', 'text').execute();
  await schema.alterTable('sessions').addColumn('userAgent', 'text').execute();
}

async function createSecondFactors({ schema }: Kysely<unknown>) {
  await schema
    .createTable('secondFactors')
    .addColumn('userId', 'text', (column) => ownedBy('users')(column).primaryKey())
    .addColumn('sealedSecret', 'text', required)
    .addColumn('enabled', 'integer', required)
    .addColumn('lastStep', 'bigint', required)
    .execute();
  await schema
    .createTable('recoveryCodes')
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('codeHash', 'text', required)
    .addPrimaryKeyConstraint('recoveryCodesKey', ['userId', 'codeHash'])
    .execute();
  await schema
    .createTable('challenges')
    .addColumn('secretHash', 'text', primary)
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('expiresAt', 'bigint', required)
    .execute();
}

async function createIdentities({ schema }: Kysely<unknown>) {
  await schema
    .createTable('identities')
    .addColumn('issuer', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('userId', 'text', ownedBy('users'))
    .addPrimaryKeyConstraint('identitiesKey', ['issuer', 'subject'])
    .addUniqueConstraint('identitiesByUser', ['userId', 'issuer'])
    .execute();
}

async function createAudit({ schema }: Kysely<unknown>) {
  await schema
    .createTable('auditEvents')
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('number', 'bigint', required)
    .addColumn('at', 'bigint', required)
    .addColumn('action', 'text', required)
    .addColumn('via', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('subjectName', 'text')
    .addColumn('targetId', 'text')
    .addColumn('targetName', 'text')
    .addColumn('changes', 'text', required)
    .addPrimaryKeyConstraint('auditEventsKey', ['workspaceId', 'number'])
    .execute();
}
