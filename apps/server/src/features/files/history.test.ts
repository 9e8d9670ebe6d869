import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

test('an old version is made the newest without losing any', async () => {
  const { upload, files } = await workspaceOwner(server);
  const [first] = [await upload('/a.css', 'good'), await upload('/a.css', 'broken')];
  const { data: promoted } = await files.promote(first.uuid);

  expect(await (await fetch(promoted.latestUrl)).text()).toBe('good');
  expect((await files.promote(promoted.uuid)).data.uuid).toBe(promoted.uuid);
  expect((await files.versions(first.uuid)).data.map(({ version }) => version)).toEqual([3, 2, 1]);
});

test('tells which paths are taken, and numbers an upload that is to keep both', async () => {
  const { upload, files } = await workspaceOwner(server);
  await upload('/docs/é.txt');
  const paths = ['/docs/e\u0301.txt', 'docs', '/docs/b.txt', '/missing/a.txt', '/..'];
  expect((await files.existing(paths)).data).toEqual(paths.slice(0, 2));

  const again = () =>
    files.upload({ file: new Blob(['x']), folder: '/docs', name: 'é.txt', keepBoth: true });
  for (const nth of [2, 3, 4, 5, 6]) expect((await again()).data.name).toBe(`é (${nth}).txt`);
});
