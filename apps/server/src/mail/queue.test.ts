import { once } from 'node:events';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePorts } from '../../../../scripts/services/start.mjs';
import { createInstallation } from '../../../../testing/installation';
import { unfold } from '../../../../testing/outbox';
import { unverifiedUser } from '../../../../testing/people';
import { startTestServer } from '../../../../testing/start-server';
import { DAY, MINUTE } from '../base/clock';
import { sendQueuedMail } from './queue';

const answer = (responseCode) => Object.assign(new Error('No'), { responseCode });

/** `origin` is the part of SMTP_URL before the port. The SMTP server offers no TLS. */
async function setUp(origin = 'smtp://127.0.0.1', query = '') {
  const smtp = { received: [], passwords: [], isDown: false, answerMail: (done) => done() };
  const listener = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 1,
    onConnect: (_session, done) => done(smtp.isDown ? answer(421) : undefined),
    onAuth({ username, password }, _session, done) {
      smtp.passwords.push(password);
      done(null, { user: username });
    },
    async onData(stream, _session, done) {
      smtp.received.push(unfold(await text(stream)));
      smtp.answerMail(done);
    },
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const server = await startTestServer({
    SMTP_URL: `${origin}:${listener.server.address().port}${query}`,
    MAIL_FROM: 'files@example.com',
    LOG_LEVEL: 'silent',
  });
  onTestFinished(() => server.stop().then(() => listener.close()));

  const user = await unverifiedUser(server, '<b>x</b>');
  const { client } = user;
  const nthMail = (nth) => vi.waitUntil(() => smtp.received[nth - 1], 20_000);
  return {
    ...user,
    server,
    smtp,
    nthMail,
    /** Has the queue try everything that it holds, as it would once that is due. */
    async retryAll() {
      server.skip(2 * MINUTE);
      const mails = await server.deps.db.selectFrom('mails').select('id').execute();
      for (const { id } of mails) await sendQueuedMail(server.deps, id);
    },
    /** Takes the first mail. */
    async openWorkspace() {
      await client.auth.sendCode();
      await client.auth.verify(/Subject: (\d{6})/.exec(await nthMail(1))[1]);
      const { data: workspace } = await client.workspaces.create({ name: '<i>y</i>', path: 'y' });
      await client.workspaces.choose(workspace.id);
    },
  };
}

test("mail goes through SMTP with a text and an HTML part, in which users' text stays text", async () => {
  const { client, email, nthMail, openWorkspace } = await setUp();
  await openWorkspace();
  expect(await nthMail(1)).toContain(`To: ${email}`);
  expect(await nthMail(1)).toContain('From: files@example.com');

  expect((await client.invitations.create('guest@example.com')).data).toEqual({ mail: 'sent' });
  const [, plain, html] = (await nthMail(2)).split(/Content-Type: text\/(?:plain|html)/);
  expect(plain).toContain('<b>x</b> invited you to <i>y</i>.');
  expect(html).toContain('&#60;b&#62;x&#60;/b&#62; invited you');
  expect(html).not.toMatch(/<[bi]>/);
});

test('mail outlasts an SMTP outage and a restart, and only the live code is sent', async () => {
  const { server, smtp, client, nthMail } = await setUp();
  smtp.isDown = true;
  await client.auth.sendCode();
  expect((await client.auth.sendCode()).data).toEqual({ mail: 'delayed' });
  await server.restart();
  smtp.isDown = false;
  server.skip(MINUTE);

  const [, code] = /Subject: (\d{6})/.exec(await nthMail(1));
  await server.restart();
  expect(await server.deps.db.selectFrom('mails').select('id').execute()).toEqual([]);
  expect(smtp.received).toHaveLength(1);
  expect((await client.auth.verify(code)).status).toBe(200);
});

test('an invitation that is revoked while its mail waits is not sent', async () => {
  const { smtp, client, openWorkspace, retryAll } = await setUp();
  await openWorkspace();
  smtp.isDown = true;
  await client.invitations.create('revoked@example.com');
  await client.invitations.revoke((await client.invitations.list()).data[0].id);
  await client.invitations.create('wanted@example.com');
  smtp.isDown = false;
  await retryAll();
  await vi.waitUntil(() => smtp.received[1]);
  expect(smtp.received.slice(1).map((mail) => /^To: (\S+)/m.exec(mail)[1])).toEqual([
    'wanted@example.com',
  ]);
});

test('a 5xx is final and shows on the invitation, which can be sent again; a 4xx is not', async () => {
  const { smtp, client, openWorkspace, retryAll, nthMail } = await setUp();
  const { invitations } = client;
  await openWorkspace();
  smtp.answerMail = (done) => done(answer(550));
  expect((await invitations.create('guest@example.com')).data).toEqual({ mail: 'failed' });
  await retryAll();
  expect(smtp.received).toHaveLength(2);
  const [{ id, link, mail }] = (await invitations.list()).data;
  expect(mail).toBe('failed');

  smtp.answerMail = (done) => done(answer(451));
  expect((await invitations.resend(id)).data).toEqual({ mail: 'delayed' });
  smtp.answerMail = (done) => done();
  await retryAll();
  expect(await nthMail(4)).toContain(link);
  await expect.poll(async () => (await invitations.list()).data).toMatchObject([{ mail: 'sent' }]);
});

test('a mail whose answer is slow is not sent twice, and does not hold up a shutdown', async () => {
  const { server, smtp, client, retryAll } = await setUp();
  smtp.answerMail = () => {};
  expect((await client.auth.sendCode()).data).toEqual({ mail: 'sending' });
  await retryAll();
  await server.restart();
  await retryAll();
  expect(smtp.received).toHaveLength(1);
});

// This is the same listener, by a spelling of its address that is not known as loopback.
const ELSEWHERE = '[::ffff:127.0.0.1]';

test.each([
  ['127.0.0.1', '', 'sent'],
  [ELSEWHERE, '', 'failed'],
  [ELSEWHERE, '?requireTLS=false', 'sent'],
])('without STARTTLS, mail through %s%s is %s', async (host, query, mail) => {
  const { smtp, client } = await setUp(`smtp://ada:hunter2@${host}`, query);
  expect((await client.auth.sendCode()).data).toEqual({ mail });
  expect(smtp.passwords.includes('hunter2')).toBe(mail === 'sent');
});

test('the outbox loses its mails after a week, and nothing else', async () => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const outbox = join(server.dataDir, 'outbox');
  const [old, recent] = [8, 6].map(
    (days) => `${Date.now() - days * DAY}-${crypto.randomUUID()}.eml`,
  );
  await mkdir(outbox, { recursive: true });
  for (const name of [old, recent, 'notes.txt']) await writeFile(join(outbox, name), '');

  const { client } = await unverifiedUser(server);
  expect((await client.auth.sendCode()).data).toEqual({ mail: 'outbox' });
  expect((await readdir(outbox)).sort()).toEqual([
    recent,
    expect.stringMatching(/eml$/),
    'notes.txt',
  ]);
});

test('says at start that the SMTP server cannot be reached', async () => {
  const [port] = await freePorts(1);
  const settings = { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: 'files@example.com' };
  const installation = await createInstallation(settings);
  onTestFinished(installation.remove);
  await installation.start();
  const { output } = installation.server;
  await expect
    .poll(() => output.stdout + output.stderr, { timeout: 30_000 })
    .toContain('Mail cannot be sent: connect ECONNREFUSED');
});
