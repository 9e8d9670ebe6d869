import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import yauzl from 'yauzl';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { MINUTE } from '../../base/clock';

const server = serverForTests();

async function unzip(url) {
  const response = await fetch(url);
  const zip = await promisify(yauzl.fromBuffer)(Buffer.from(await response.arrayBuffer()), {
    strictFileNames: true,
  });
  const entries = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const read = async (entry) => [
    entry.fileName,
    await text(await promisify(zip.openReadStream).call(zip, entry)),
  ];
  return {
    disposition: response.headers.get('content-disposition'),
    files: Object.fromEntries(await Promise.all(entries.map(read))),
  };
}

test('a folder becomes a zip of its newest versions and its empty folders', async () => {
  const { upload, files } = await (await workspaceOwner(server)).customer({ root: '/customer' });
  await upload('/work/docs/灯泡.txt', 'old');
  await upload('/work/docs/灯泡.txt', 'new');
  await upload('/work/docs/deep/empty.txt', '');
  await upload('/work/docs/..\\up.txt', 'stays inside');
  await files.create({ path: '/work/docs/nothing' });
  await files.trash(await upload('/work/docs/deleted.txt'));

  const { data: url } = await files.zip({
    uuids: [(await files.get({ path: '/work/docs' })).data.uuid],
  });
  expect(await unzip(url)).toEqual({
    disposition: 'attachment; filename="docs.zip"',
    files: {
      'docs/灯泡.txt': 'new',
      'docs/deep/empty.txt': '',
      'docs/.._up.txt': 'stays inside',
      'docs/nothing/': '',
    },
  });
  server.skip(2 * MINUTE);
  expect((await fetch(url)).status).toBe(404);
});

test('selected files keep their places below the folder that they share, and each has its own name', async () => {
  const { upload, files } = await (await workspaceOwner(server)).customer({ root: '/customer' });
  const selected = [
    await upload('/a.txt', '1'),
    await upload('/a.txt', '2'),
    await upload('/deep/a.txt', '3'),
  ];
  const { data: url } = await files.zip({ uuids: selected.map(({ uuid }) => uuid) });
  expect(await unzip(url)).toEqual({
    disposition: 'attachment; filename="files.zip"',
    files: { 'a.txt': '1', 'a (2).txt': '2', 'deep/a.txt': '3' },
  });
});

test('every name unpacks on Windows, macOS and Linux, and no two meet', async () => {
  const { upload, files } = await workspaceOwner(server);
  const long = '灯'.repeat(100);
  const changed = {
    'Report.txt': 'Report.txt',
    'report.txt': 'report (2).txt',
    'Docs/a': 'Docs/a',
    'docs/a': 'docs (2)/a',
    'what?.txt': 'what_.txt',
    'what*.txt': 'what_ (2).txt',
    'con.txt': 'con_.txt',
    'etc./end.': 'etc_/end_',
    [`${long}.txt`]: `${long.slice(0, 83)}.txt`,
    [`${long}2.txt`]: `${long.slice(0, 80)} (2).txt`,
  };
  const uuids = [];
  for (const path of Object.keys(changed)) uuids.push((await upload(`/${path}`, path)).uuid);
  expect((await unzip((await files.zip({ uuids })).data)).files).toEqual(
    Object.fromEntries(Object.entries(changed).map(([path, inZip]) => [inZip, path])),
  );
});

test('its exact length is told beforehand, also to HEAD', async () => {
  const { upload, files } = await workspaceOwner(server);
  const content = 'abcdefg'.repeat(100_000);
  const { data: url } = await files.zip({ uuids: [(await upload('/a.txt', content)).uuid] });
  const [head, get] = [await fetch(url, { method: 'HEAD' }), await fetch(url)];
  const length = String((await get.arrayBuffer()).byteLength);
  expect([head, get].map(({ headers }) => headers.get('content-length'))).toEqual([length, length]);
  expect((await unzip(url)).files['a.txt'] === content).toBe(true);
});
