import { describe, expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { MAX_TEXT_SIZE } from './editing';

const server = serverForTests();

test('createfile takes the kind from the name unless it is given', async () => {
  const { files, contents } = await workspaceOwner(server);
  for (const entry of [
    { path: 'docs' },
    { path: 'a.txt' },
    { path: 'LICENSE', kind: 'file' },
    { path: 'v1.2', kind: 'folder' },
  ]) {
    expect((await files.create(entry)).status).toBe(201);
    expect((await files.create(entry)).status).toBe(409);
  }
  expect(await contents()).toEqual(['/a.txt@1', '/docs/', '/LICENSE@1', '/v1.2/']);
});

test('overwrite keeps the uuid, and tells the second of two writers', async () => {
  const { upload, files, http } = await workspaceOwner(server);
  const { uuid, path, version, etag } = await upload('/a.txt', 'one');
  const content = '\ufeffWindows\r\ntext';

  expect((await files.overwrite({ path, version, etag, content })).data).toMatchObject({
    uuid,
    version: 1,
  });
  expect((await files.overwrite({ path, version, etag, content: 'late' })).status).toBe(412);
  expect((await files.overwrite({ path, version: 2, content })).status).toBe(404);
  expect((await http('POST /cdn/storage/get', { uuid })).body).toMatchObject({
    path,
    version: 1,
    data: Buffer.from(content).toString('base64'),
  });
});

test('minifies a stylesheet that starts with a byte order mark', async () => {
  const { http } = await workspaceOwner(server);
  const value = '\ufeff@import "a.css";\r\na { color: red }';
  const { body } = await http('PUT /cdn/storage/minify', { mode: 'css', value });
  expect(body).toEqual({ minified: '@import"a.css";a{color:red}' });
});

test('version numbers are never reused', async () => {
  const { upload, files } = await workspaceOwner(server);
  await upload('/a.txt');
  const second = await upload('/a.txt');
  await files.trash(second);
  await files.purge(second);
  expect((await files.saveAsNew({ path: '/a.txt', content: '' })).data.version).toBe(3);
});

test('without versions, an upload replaces the bytes and Save as new makes a copy', async () => {
  const { upload, files, contents, client } = await workspaceOwner(server);
  await client.workspaces.saveSettings({ versions: false });
  const { uuid } = await upload('/a.txt', 'one');
  expect(await upload('/a.txt', 'three')).toMatchObject({ uuid, size: 5 });
  await files.saveAsNew({ path: '/a.txt', content: 'copy' });
  expect(await contents()).toEqual(['/a (copy).txt@1', '/a.txt@1']);
});

test("the editor's calls take 10 MB and no more", async () => {
  const { upload, files } = await workspaceOwner(server);
  const content = '\n'.repeat(MAX_TEXT_SIZE);
  const { data: saved } = await files.saveAsNew({ path: '/a.txt', content });
  expect((await files.read(saved.uuid)).data.bytes.length).toBe(MAX_TEXT_SIZE);

  const over = `${content}x`;
  const replies = [
    await files.saveAsNew({ path: '/a.txt', content: over }),
    await files.overwrite({ path: '/a.txt', version: 1, content: over }),
    await files.minify({ content: over, language: 'js' }),
    await files.read((await upload('/b.txt', over)).uuid),
  ];
  expect(replies.map(({ status }) => status)).toEqual([413, 413, 413, 413]);
});

describe('minify', () => {
  const minify = async (content, language) =>
    (await workspaceOwner(server)).files.minify({ content, language });

  test("keeps a classic script's global names", async () => {
    const { data } = await minify('function greet(someone) {\n  return someone;\n}', 'js');
    expect(data).toMatch(/^function greet\(\w\)\{return \w\}/);
  });

  test('keeps media queries in the syntax that every browser reads', async () => {
    const { data } = await minify('@media (min-width: 600px) {\n  a { color: #ff0000 }\n}', 'css');
    expect(data).toBe('@media(min-width:600px){a{color:red}}');
  });

  test.each([
    ['js', 'let a;\nlet = = 1'],
    ['css', 'a {}\n..b {}'],
  ])('names the line of a %s error', async (language, content) => {
    expect(await minify(content, language)).toMatchObject({
      status: 400,
      error: { message: expect.stringMatching(/^Line 2: /) },
    });
  });
});

test('a copy of a private file is private, whether it is saved or uploaded', async () => {
  const { upload, files, client } = await workspaceOwner(server);
  await client.workspaces.saveSettings({ versions: false });
  const { path } = await upload('/secret.txt');
  await files.setAccess({ path, access: 'private' });
  expect((await files.saveAsNew({ path, content: 'x' })).data.private).toBe(true);
  expect(
    (await files.upload({ file: new File(['x'], 'secret.txt'), keepBoth: true })).data.private,
  ).toBe(true);
});

test('overwriting keeps createdBy, and names the writer in updatedBy', async () => {
  const owner = await workspaceOwner(server);
  const { uuid, updatedBy } = await owner.upload('/a.txt');
  expect(updatedBy).toBe(owner.id);
  const { files } = await owner.customer({ subject: 'guest' });
  await files.overwrite({ uuid, content: 'theirs' });
  expect((await files.get({ uuid })).data).toMatchObject({
    createdBy: owner.id,
    updatedBy: 'guest',
  });
});

test('a signed link never serves what is later written over its version', async () => {
  const { files, upload } = await workspaceOwner(server);
  const { uuid } = await upload('/a.txt', 'shared');
  await files.setAccess({ uuid, access: 'private' });
  const { data: link } = await files.sign({ uuid, expiresIn: 60 });
  expect(await (await fetch(link)).text()).toBe('shared');

  await files.overwrite({ uuid, content: 'secret' });
  expect((await fetch(link)).status).toBe(403);
});
