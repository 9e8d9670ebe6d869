import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unfold } from '../../../../testing/outbox';
import { unverifiedUser } from '../../../../testing/people';
import { startTestServer } from '../../../../testing/start-server';
import { MINUTE } from '../clock';

async function setUp() {
  const smtp = { received: [], isDown: false };
  const listener = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onConnect: (_session, done) => done(smtp.isDown ? new Error('Try later') : undefined),
    async onData(stream, _session, done) {
      smtp.received.push(unfold(await text(stream)));
      done();
    },
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const server = await startTestServer({
    SMTP_URL: `smtp://127.0.0.1:${listener.server.address().port}`,
    MAIL_FROM: 'files@example.com',
    LOG_LEVEL: 'silent',
  });
  onTestFinished(() => server.stop().then(() => listener.close()));

  const nthMail = (nth) => vi.waitUntil(() => smtp.received[nth - 1], 20_000);
  return { server, smtp, nthMail, ...(await unverifiedUser(server, '<b>x</b>')) };
}

test("mail goes through SMTP with a text and an HTML part, in which users' text stays text", async () => {
  const { client, email, nthMail } = await setUp();
  await client.auth.sendCode();
  const codeMail = await nthMail(1);
  expect(codeMail).toContain(`To: ${email}`);
  expect(codeMail).toContain('From: files@example.com');
  await client.auth.verify(/Subject: (\d{6})/.exec(codeMail)[1]);

  const { data: workspace } = await client.workspaces.create({ name: '<i>y</i>', path: 'y' });
  await client.workspaces.choose(workspace.id);
  await client.invitations.create('guest@example.com');
  const [, plain, html] = (await nthMail(2)).split(/Content-Type: text\/(?:plain|html)/);
  expect(plain).toContain('<b>x</b> invited you to <i>y</i>.');
  expect(html).toContain('&#60;b&#62;x&#60;/b&#62; invited you');
  expect(html).not.toMatch(/<[bi]>/);
});

test('mail outlasts an SMTP outage and a restart, and is sent once', async () => {
  const { server, smtp, client, nthMail } = await setUp();
  smtp.isDown = true;
  expect((await client.auth.sendCode()).status).toBe(200);
  await server.restart();
  smtp.isDown = false;
  server.skip(MINUTE);

  expect(await nthMail(1)).toContain('verification code');
  await server.restart();
  expect(await server.deps.db.selectFrom('mails').select('id').execute()).toEqual([]);
  expect(smtp.received).toHaveLength(1);
});
