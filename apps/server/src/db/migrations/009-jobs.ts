import { type Kysely, sql } from 'kysely';
import { primary, required, startsAs } from '../columns';

export async function up(db: Kysely<unknown>) {
  await createJobs(db);
  await sendMailsByJobs(db);
}

async function createJobs({ schema }: Kysely<unknown>) {
  await schema
    .createTable('jobs')
    .addColumn('id', 'text', primary)
    .addColumn('kind', 'text', required)
    .addColumn('runAt', 'bigint', required)
    .addColumn('failures', 'integer', startsAs(0))
    .addColumn('claim', 'text')
    .execute();
  await schema.createIndex('jobsByTime').on('jobs').columns(['kind', 'runAt']).execute();
}

/** A mail that was never to be tried again had its `sendAt` at its expiry. */
async function sendMailsByJobs(db: Kysely<unknown>) {
  await sql`
    insert into jobs (id, kind, "runAt", failures)
    select id, 'send-mail', "sendAt", attempts from mails where "sendAt" < "expiresAt"
  `.execute(db);
  const mails = db.schema.alterTable('mails');
  await mails.addColumn('isHandedOver', 'integer', startsAs(0)).execute();
  await mails.dropColumn('sendAt').execute();
  await mails.dropColumn('attempts').execute();
}
