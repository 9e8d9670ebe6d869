import { createCdnClient } from '@stowage/api-client';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { FileBrowser, useUploads } from '../index';
import { button, ownerOf, provide } from '../testing/browser';

const fileAt = (path) =>
  Object.assign(new File(['x'], path.split('/').at(-1)), {
    webkitRelativePath: path.includes('/') ? path : '',
  });

function Probe({ hook }) {
  Object.assign(hook, useUploads());
  return null;
}

/** The hook's `add`, and the toasts. `beforeUpload` runs once, ahead of the first upload. */
function hookOf(owner, { beforeUpload = async () => {}, token } = {}) {
  const toasts = [];
  const hook = {};
  let prepared = null;
  const client = createCdnClient({
    baseUrl: '',
    async fetch(url, init) {
      if (url.endsWith('/upload')) {
        prepared ??= beforeUpload();
        await prepared;
      }
      return fetch(url, init);
    },
  });
  provide(owner, <Probe hook={hook} />, { client, token, onToast: (toast) => toasts.push(toast) });
  return { add: hook.add, retry: hook.retry, toasts };
}

test.each([
  ['the folder that was named', '/docs/secret', 'a.txt'],
  ['a folder below it', '/docs', 'secret/a.txt'],
])('a file follows %s when that is renamed', async (_, folder, path) => {
  const owner = await ownerOf('/docs/secret/');
  await owner.files.setAccess({ path: '/docs/secret', access: 'private' });
  const { add } = hookOf(owner, {
    beforeUpload: () => owner.files.moveFolder({ oldPath: '/docs/secret', newPath: '/moved' }),
  });
  expect(await add([fileAt(path)], { folder })).toMatchObject([
    { folder: '/docs/secret', entry: { path: '/moved/a.txt', private: true } },
  ]);
});

test('a file whose folder is deleted fails, and can be retried once that is back', async () => {
  const owner = await ownerOf('/secret/');
  const selection = { uuids: [(await owner.files.get({ path: '/secret' })).data.uuid] };
  const { add, retry } = hookOf(owner, {
    beforeUpload: () => owner.files.bulk({ action: 'trash', selection }),
  });
  expect(await add([fileAt('a.txt')], { folder: '/secret' })).toMatchObject([{ status: 'error' }]);
  expect(await owner.contents()).toEqual([]);
  await owner.files.bulk({ action: 'restore', selection });
  expect(await retry()).toMatchObject([{ entry: { path: '/secret/a.txt' } }]);
});

test('by default the hook adds a version, and says so', async () => {
  const { add, toasts } = hookOf(await ownerOf('/a.txt'));
  await add([fileAt('a.txt')]);
  expect(toasts).toMatchObject([{ description: 'It is now version 2.' }]);
});

test('one question covers taken names, twins in the batch and a name taken meanwhile', async () => {
  const owner = await ownerOf('/a.txt');
  const { add } = hookOf(owner, { beforeUpload: () => owner.upload('/c.txt') });
  const onConflict = vi.fn(() => 'keep-both');
  const files = ['a.txt', 'b.txt', 'b.txt', 'c.txt'].map((name) => fileAt(name));
  const names = (await add(files, { onConflict })).map(({ entry }) => entry.name);
  expect(names).toEqual(['a (2).txt', 'b.txt', 'b (2).txt', 'c (2).txt']);
  expect(onConflict.mock.calls).toEqual([[['/a.txt', '/b.txt']]]);
});

test('Replace holds only for the files that the question named', async () => {
  const owner = await ownerOf('/a.txt');
  await owner.client.workspaces.saveSettings({ versions: false });
  const { add } = hookOf(owner, { beforeUpload: () => owner.upload('/b.txt') });
  const onConflict = (paths) => (paths.includes('/a.txt') ? 'replace' : 'skip');
  const items = await add([fileAt('a.txt'), fileAt('b.txt')], { onConflict });
  expect(items.map(({ status }) => status)).toEqual(['success', 'cancelled']);
});

test('a token that may only write is asked too', async () => {
  const token = { permissions: ['files:write'] };
  const { add, toasts } = hookOf(await ownerOf('/in/a.txt'), { token });
  await add([fileAt('a.txt')], { folder: '/in', onConflict: () => 'keep-both' });
  expect(toasts).toMatchObject([{ title: 'a (2).txt uploaded successfully' }]);
});

test("a folder's secrets are left out until they are asked for", async () => {
  const owner = await ownerOf();
  const { add, toasts } = hookOf(owner);
  const paths = ['site/.env', 'site/.git/HEAD', 'site/.git/config', 'site/.well-known/a', '.npmrc'];
  await add(paths.map((path) => fileAt(path)));
  expect(await owner.contents()).toEqual(['/site/.well-known/a@1']);
  expect(toasts[0]).toMatchObject({ description: '.env, .git, .npmrc' });

  toasts[0].action.onClick();
  await waitFor(async () => expect(await owner.contents()).toHaveLength(5));
  await add([fileAt('.htaccess')]);
  expect(await owner.contents()).toContain('/.htaccess@1');
});

test('the dialog takes only the accepted types, and asks about a taken name', async () => {
  const owner = await ownerOf('/a.pdf');
  const browser = <FileBrowser accept={['pdf', 'image/*']} />;
  // jsdom's XMLHttpRequest can't send Node's forms.
  const user = provide(owner, browser, { client: createCdnClient({ baseUrl: '', fetch }) });
  await user.click(await button('Upload Files'));
  const input = await screen.findByLabelText(/click to select/);
  expect(input).toHaveAttribute('accept', '.pdf,image/*');

  fireEvent.change(input, {
    target: { files: [fileAt('a.pdf'), new File([], 'b.txt', { type: 'text/plain' })] },
  });
  await user.click(await button('New version'));
  await screen.findByText('a.pdf uploaded successfully');
  expect(await owner.contents()).toEqual(['/a.pdf@2', '/a.pdf@1']);
});
