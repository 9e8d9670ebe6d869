import { createCdnClient } from '@stowage/api-client';
import { expect, inject, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { overwrite, saveAsNew } from './save';

async function opened() {
  const owner = await workspaceOwner(inject('server'));
  const { data: file } = await owner.files.saveAsNew({ path: '/a.txt', content: 'one' });
  return { ...owner, file, base: { file, newest: file } };
}

test('each save builds on the one before', async () => {
  const { client, base, contents } = await opened();
  let latest = base;
  for (const [step, save] of [overwrite, overwrite, saveAsNew, overwrite, saveAsNew].entries()) {
    latest = (await save(client, latest, `step ${step}`)).data;
    expect(latest.overtaken).toBeUndefined();
  }
  expect(await contents()).toEqual(['/a.txt@3', '/a.txt@2', '/a.txt@1']);
});

test('Save as new after a lost reply makes one version, and blames nobody', async () => {
  const { base, mintToken, contents } = await opened();
  let losses = 1;
  const client = createCdnClient({
    baseUrl: inject('server').url,
    getToken: () => mintToken(),
    async fetch(...request) {
      const response = await fetch(...request);
      if (response.url.endsWith('/saveasnew') && losses-- > 0) throw new TypeError('Cut off');
      return response;
    },
  });
  expect((await saveAsNew(client, base, 'mine')).error.code).toBe('network');
  expect((await saveAsNew(client, base, 'mine')).data.overtaken).toBeUndefined();
  expect(await contents()).toEqual(['/a.txt@2', '/a.txt@1']);
});

test("someone else's new version stops Overwrite, and Save as new names it", async () => {
  const { client, files, base } = await opened();
  await files.saveAsNew({ path: '/a.txt', content: 'theirs' });

  expect((await overwrite(client, base, 'mine')).error.code).toBe('stale_etag');
  expect((await saveAsNew(client, base, 'mine')).data).toMatchObject({
    file: { version: 3 },
    overtaken: { version: 2 },
  });
});

test('a save follows a file that was renamed, and spares the one that took its name', async () => {
  const { client, files, file, base } = await opened();
  await files.move({ uuid: file.uuid, newPath: '/b.txt' });
  await files.saveAsNew({ path: '/a.txt', content: 'one' });

  expect((await overwrite(client, base, 'mine')).data.file.path).toBe('/b.txt');
  expect((await saveAsNew(client, base, 'mine')).data.file.path).toBe('/b.txt');
});

test('Save as new keeps the text of a file that was deleted meanwhile', async () => {
  const { client, files, file, base, contents } = await opened();
  await files.trash({ uuid: file.uuid });

  expect((await overwrite(client, base, 'mine')).ok).toBe(false);
  await saveAsNew(client, base, 'mine');
  expect(await contents()).toEqual([expect.stringMatching(/^\/a\.txt@/)]);
});

test('a private file that was deleted for good is not made again in the open', async () => {
  const {
    client,
    files,
    file: { uuid },
    contents,
  } = await opened();
  const { data: file } = await files.setAccess({ uuid, access: 'private' });
  await files.trash({ uuid });
  await files.purge({ uuid });
  expect((await saveAsNew(client, { file, newest: file }, 'mine')).status).toBe(404);
  expect(await contents()).toEqual([]);
});
