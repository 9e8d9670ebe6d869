import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { DAY } from '../base/clock';

const server = serverForTests({ MAX_STORAGE: '100' });

const under = (key) => ({ 'idempotency-key': key });

function upload(http, key, content) {
  const form = new FormData();
  form.set('file', new File([content], 'a.txt'));
  return http('POST /cdn/storage/upload', form, under(key));
}

test('a repeated upload gets the first reply and adds nothing, though the first took the last room', async () => {
  const { http, contents } = await workspaceOwner(server);
  const first = await upload(http, 'k', 'x'.repeat(100));
  const second = await upload(http, 'k', 'x'.repeat(100));
  expect([second.status, second.body]).toEqual([200, first.body]);
  expect((await upload(http, 'k', 'y'.repeat(100))).body.code).toBe('idempotency_key_reused');
  expect(await contents()).toEqual(['/a.txt@1']);
});

test.each([
  ['POST /cdn/storage/saveasnew', { path: '/a.txt', content: 'x' }],
  ['POST /cdn/storage/createfile', { path: '/folder' }],
  ['POST /workspace/apikeys', { name: 'Backend' }],
  ['POST /workspace/create', { name: 'Another', path: 'another' }],
])('%s, sent twice at once, gives one reply twice', async (route, body) => {
  const { http } = await workspaceOwner(server);
  const [first, second] = await Promise.all([0, 1].map(() => http(route, body, under('k'))));
  expect([first.status, second.status]).toEqual([201, 201]);
  expect(second.body).toEqual(first.body);
});

test('a repeated tus creation gives the same upload', async () => {
  const { http } = await workspaceOwner(server);
  const begin = (length) =>
    http('POST /cdn/storage/tus', undefined, {
      ...{ 'tus-resumable': '1.0.0', 'upload-metadata': `filename ${btoa('a.txt')}` },
      ...{ 'upload-length': length, ...under('k') },
    });
  const [first, second] = [await begin(60), await begin(60)];
  expect([second.status, second.headers.get('location')]).toEqual([
    201,
    first.headers.get('location'),
  ]);
  expect((await begin(10)).status).toBe(422);
});

test("a key is one caller's, is not spent by a refusal, and lasts a day", async () => {
  const { http, addMember, contents } = await workspaceOwner(server);
  expect((await upload(http, 'k', 'x'.repeat(101))).status).toBe(413);
  await upload(http, 'k', 'x');
  await upload((await addMember()).http, 'k', 'x');
  server.skip(DAY);
  await upload(http, 'k', 'x');
  expect(await contents()).toEqual(['/a.txt@3', '/a.txt@2', '/a.txt@1']);
});

test('the database holds neither the key nor the secret in the reply', async () => {
  const { http } = await workspaceOwner(server);
  const key = crypto.randomUUID();
  const { body } = await http('POST /workspace/apikeys', { name: 'Backend' }, under(key));
  const rows = await server.deps.db.selectFrom('replies').selectAll().execute();
  const stored = rows
    .map((row) => JSON.stringify(row) + Buffer.from(row.sealed, 'base64url'))
    .join();
  expect(rows.length).toBeGreaterThan(0);
  for (const secret of [key, body.secret]) expect(stored).not.toContain(secret);
});
