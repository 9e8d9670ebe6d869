import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import contentDisposition from 'content-disposition';
import { describe, expect, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

function form(...parts) {
  const data = new FormData();
  for (const part of parts) data.append(...part);
  return data;
}

/** Starts an upload and leaves it unfinished. */
async function openUpload(target, bytes) {
  const owner = await workspaceOwner(target);
  const sending = request(`${target.url}/v1/cdn/storage/upload`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${await owner.mintToken()}`,
      'content-type': 'multipart/form-data; boundary=x',
    },
  });
  sending.on('error', () => {});
  sending.write('--x\r\nContent-Disposition: form-data; name="file"; filename="big.bin"\r\n\r\n');
  sending.write(Buffer.alloc(bytes));
  return { owner, sending };
}

test('takes the path before or after the file, and creates the folders', async () => {
  const { http, contents } = await workspaceOwner(server);
  const file = ['file', new Blob(['x']), 'it\'s "done".txt'];
  await http('POST /cdn/storage/upload', form(['path', 'a/b'], file));
  await http('POST /cdn/storage/upload', form(file, ['path', '/c/'], ['name', 'Not the file']));
  expect(await contents()).toEqual(['/a/b/it\'s "done".txt@1', '/c/it\'s "done".txt@1']);
});

test.each([
  'résumé final.pdf',
  '灯泡.jpeg',
  'Q3 #2 (50% off).png',
  'it\'s "done".txt',
  'literal %22 & back\\slash?.txt',
  'cafe\u0301 decomposed.txt',
  'Makefile',
  '.env.example',
  '<b>x<b>=1+1',
])('%s is listed, found, delivered and downloaded under its own name', async (typed) => {
  const { upload, names } = await workspaceOwner(server);
  const name = typed.normalize('NFC');
  const file = await upload(`/v1.2/${typed}`, 'bytes');

  expect(file).toMatchObject({ kind: 'file', name, path: `/v1.2/${name}`, size: 5, version: 1 });
  expect(await names({ path: '/v1.2' })).toEqual([name]);
  expect(await names({ search: typed.toUpperCase() })).toEqual([name]);
  expect(await (await fetch(file.latestUrl)).text()).toBe('bytes');
  const disposition = (await fetch(`${file.url}&download`)).headers.get('content-disposition');
  expect(contentDisposition.parse(disposition).parameters.filename).toBe(name);
});

test.each([
  ['a dot segment', '/a/../b', 'x.txt'],
  ['a control character', '/', 'a\u0007.txt'],
  ['a name of 256 characters', '/', 'x'.repeat(256)],
  ['no name', '/a', ''],
  ['65 levels', '/d'.repeat(64), 'x'],
  ['more than 2,048 bytes', `/${'灯'.repeat(250)}`.repeat(3), 'x'],
])('refuses %s and changes nothing', async (_what, folder, name) => {
  const { files, contents } = await workspaceOwner(server);
  expect((await files.upload({ file: new Blob(['x']), folder, name })).status).toBe(400);
  expect(await contents()).toEqual([]);
});

test('refuses a form with no file, with two, or cut short', async () => {
  const { http, contents } = await workspaceOwner(server);
  const file = ['file', new Blob(['x']), 'a.txt'];
  const cut = '--x\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nhalf';
  const replies = [
    await http('POST /cdn/storage/upload', form(['path', '/'])),
    await http('POST /cdn/storage/upload', form(file, file)),
    await http('POST /cdn/storage/upload', cut, {
      'content-type': 'multipart/form-data; boundary=x',
    }),
    await http('POST /cdn/storage/upload', cut, { 'content-type': 'multipart/form-data' }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 400, 400]);
  expect(await contents()).toEqual([]);
});

test('keeps nothing of an upload that is broken off', async () => {
  const pending = () => server.deps.db.selectFrom('looseBlobs').select('id').execute();
  const { owner, sending } = await openUpload(server, 200_000);
  await vi.waitFor(async () => expect(await pending()).toHaveLength(1), 10_000);
  sending.destroy();
  await vi.waitFor(async () => expect(await pending()).toHaveLength(0), 10_000);
  expect(await owner.contents()).toEqual([]);
});

test('keeps an empty file, and one of several megabytes, byte for byte', async () => {
  const { upload } = await workspaceOwner(server);
  for (const bytes of [Buffer.alloc(0), randomBytes(5_000_000)]) {
    const { url } = await upload('/data.bin', bytes);
    expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(bytes)).toBe(true);
  }
});

test('a taken path gets a new version, and a folder is never replaced', async () => {
  const { upload, contents } = await workspaceOwner(server);
  await Promise.all([upload('/docs/a.txt'), upload('/docs/a.txt'), upload('/docs/A.txt')]);
  await expect(upload('/docs')).rejects.toMatchObject({ status: 409 });
  await expect(upload('/docs/a.txt/b.txt')).rejects.toMatchObject({ status: 409 });
  expect((await contents()).sort()).toEqual(['/docs/A.txt@1', '/docs/a.txt@1', '/docs/a.txt@2']);
});

describe('with small limits', () => {
  const small = serverForTests({ MAX_STORAGE: '1000', MAX_FILE_SIZE: '600' });

  test('takes a file at the limit, and none past it', async () => {
    const { upload } = await workspaceOwner(small);
    await expect(upload('/a', 'x'.repeat(601))).rejects.toMatchObject({
      status: 413,
      code: 'too_large',
    });
    expect((await upload('/a', 'x'.repeat(600))).size).toBe(600);
  });

  test('refuses as soon as the limit is passed, without waiting for the rest', async () => {
    const { sending } = await openUpload(small, 100_000);
    const [response] = await once(sending, 'response');
    expect(await json(response)).toMatchObject({ code: 'too_large' });
    sending.destroy();
  });

  test('the quota holds when ten uploads race for the last bytes', async () => {
    const { upload, client } = await workspaceOwner(small);
    const results = await Promise.allSettled(
      Array.from({ length: 10 }, (_, n) => upload(`/${n}`, 'x'.repeat(300))),
    );
    expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(
      Array(7).fill('quota_exceeded'),
    );
    expect((await client.actor()).data.usage.bytes).toBe(900);
  });

  test('duplicates and the trash count until they are deleted for good', async () => {
    const { upload, files } = await workspaceOwner(small);
    const file = await upload('/a', 'x'.repeat(600));
    expect((await files.duplicate(file.uuid)).status).toBe(413);
    await files.trash(file);
    await expect(upload('/b', 'x'.repeat(600))).rejects.toMatchObject({ status: 413 });
    await files.purge(file);
    await upload('/b', 'x'.repeat(600));
  });
});

test("takes ifTaken and the file's own date, and names a field that is wrong", async () => {
  const { http, contents } = await workspaceOwner(server);
  const send = (fields) => {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.set(name, value);
    form.set('file', new File(['x'], 'a.txt'));
    return http('POST /cdn/storage/upload', form);
  };

  const dated = await send({ modifiedAt: '2020-05-17T12:00:00+02:00' });
  expect(dated.body.modifiedAt).toBe('2020-05-17T10:00:00.000Z');
  const numbered = await send({ ifTaken: 'keep-both', modifiedAt: '86400000' });
  expect(numbered.body.modifiedAt).toBe('1970-01-02T00:00:00.000Z');
  expect((await send({ ifTaken: 'fail' })).status).toBe(409);
  expect((await send({ ifTaken: 'replace' })).body.message).toMatch(/^ifTaken: /);
  expect((await send({ modifiedAt: '17/05/2020' })).body.message).toMatch(
    /^modifiedAt: .*ISO 8601/,
  );
  expect(await contents()).toEqual(['/a (2).txt@1', '/a.txt@1']);
});
