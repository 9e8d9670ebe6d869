import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { unverifiedUser } from '../../../../testing/people';
import { startTestServer } from '../../../../testing/start-server';

test('sends through SMTP when it is set, and says so when that server is down', async () => {
  const received = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    async onData(stream, _session, done) {
      received.push(await text(stream));
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const server = await startTestServer({
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    MAIL_FROM: 'files@example.com',
    LOG_LEVEL: 'silent',
  });
  onTestFinished(server.stop);
  const { client, email } = await unverifiedUser(server);

  await client.auth.sendCode();
  expect(received[0]).toContain(`To: ${email}`);
  expect(received[0]).toContain('From: files@example.com');
  expect((await client.auth.verify(/Subject: (\d{6})/.exec(received[0])[1])).status).toBe(200);

  await new Promise((closed) => smtp.close(closed));
  expect(await client.auth.sendCode()).toMatchObject({
    status: 503,
    error: { code: 'mail_unavailable' },
  });
});
