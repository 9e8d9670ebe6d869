import { unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createInstallation } from '../../../../testing/installation';
import {
  httpCaller,
  invitationLinkFor,
  PASSWORD,
  workspaceOwner,
} from '../../../../testing/people';
import { createLog } from './log';

test('at its most talkative the log is JSON, and holds no secret', async () => {
  const SECRET = 'the-secret-that-signs-everything';
  const server = await createInstallation({ LOG_LEVEL: 'debug', SECRET });
  onTestFinished(server.remove);
  await server.start();
  const { client, cookies, email, http, customer } = await workspaceOwner(server);

  const apiKey = await unwrap(client.apiKeys.create({ name: 'Backend' }));
  const { token, upload, files } = await customer({ root: '/private' });
  const file = await upload('/a.txt');
  const zipUrl = await unwrap(files.zip({ uuids: [file.uuid] }));
  await unwrap(client.invitations.create('guest@example.com'));
  const link = await invitationLinkFor(server, 'guest@example.com');
  const invitation = link.split('/').at(-1);
  await unwrap(client.invitations.lookUp(invitation));
  for (const url of [file.url, zipUrl, link]) await (await fetch(url)).arrayBuffer();

  // Requests that go wrong are logged in other ways.
  const asBackend = (route, body?) =>
    httpCaller(server)(route, body, { authorization: `Bearer ${apiKey.secret}` });
  await asBackend('GET /actor');
  await asBackend(`GET /no/such/route?key=${apiKey.secret}`);
  await asBackend(`GET /%zz/${apiKey.secret}`);
  await httpCaller(server)('POST /cdn/upload', new FormData(), { 'x-upload-key': 'an-upload-key' });
  await http('POST /auth/login', { email, password: 'a wrong password' });
  await http('POST /auth/login', `{"password":"${PASSWORD}"`, {
    'content-type': 'application/json',
  });

  const { stdout, stderr } = await server.signal('SIGTERM');
  // Without SMTP, mail is printed between the log's lines, as text.
  const lines = stdout.split('\n').filter((line) => line.startsWith('{'));
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      level: 'info',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      req: { method: 'POST', route: '/v1/auth/login' },
    }),
  );
  const signature = new URL(file.url).searchParams.get('signature');
  const zipSecret = zipUrl.match(/[\w-]{43}/)[0];
  const secrets = [SECRET, PASSWORD, 'a wrong password', 'an-upload-key', apiKey.secret, token];
  for (const secret of [...secrets, signature, zipSecret, invitation, ...cookies.values()]) {
    expect(secret).toMatch(/.{12}/);
    expect(lines.join() + stderr).not.toContain(secret);
  }
});

test('an error is logged with its causes, and without what a driver has hung on it', () => {
  const print = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => print.mockRestore());
  const cause = Object.assign(new Error('duplicate key'), { code: '23505', detail: 'hunter2' });

  createLog('error').error(new Error('It failed', { cause }), 'A request failed');

  const [[line]] = print.mock.calls;
  expect(JSON.parse(line)).toMatchObject({
    msg: 'A request failed',
    err: { message: 'It failed', cause: { code: '23505', message: 'duplicate key' } },
  });
  expect(line).not.toContain('hunter2');
});
