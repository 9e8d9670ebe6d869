import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createInstallation } from '../../../../../testing/installation';
import { unverifiedUser } from '../../../../../testing/people';

async function startSmtp(port, received = []) {
  const smtp = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onAuth: ({ username }, _session, done) => done(null, { user: username }),
    async onData(stream, _session, done) {
      received.push(await text(stream));
      done();
    },
  });
  await once(smtp.listen(port, '127.0.0.1'), 'listening');
  return { port: smtp.server.address().port, stop: () => new Promise((done) => smtp.close(done)) };
}

test('an unreachable SMTP server is named in the log, and gets the mail once it is back', async () => {
  const { port, stop } = await startSmtp(0);
  await stop();
  const server = await createInstallation({ SMTP_URL: `smtp://ada:hunter2@127.0.0.1:${port}` });
  onTestFinished(server.remove);
  await server.start();
  const { client } = await unverifiedUser(server);
  const { output } = server.server;

  expect((await client.auth.sendCode()).status).toBe(200);
  await vi.waitFor(() => {
    expect(output.stdout).toContain(`will be tried again: connect ECONNREFUSED 127.0.0.1:${port}`);
  }, 20_000);

  const received = [];
  onTestFinished((await startSmtp(port, received)).stop);
  const [, code] = /Subject: (\d{6})/.exec(await vi.waitUntil(() => received[0], 40_000));
  expect((await client.auth.verify(code)).status).toBe(200);
  expect(output.stdout).not.toContain('hunter2');
});
