import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { lazy, Suspense } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, inject, onTestFinished, test } from 'vitest';
import { CdnProvider, FileBrowser, useFiles, useUploads } from '../index';
import * as Files from '../parts';
import { ownerOf } from '../testing/browser';

const server = inject('server');

/**
 * Hydrates a server's markup of `page(part)`, but the part only once `isReady` has resolved, as when
 * a page is streamed or the browser is busy. Resolves to the mismatches that React has reported.
 */
async function hydrateLate(page, part, isReady) {
  const owner = await ownerOf('/a.txt');
  const app = (late) => (
    <CdnProvider baseUrl={server.url} getToken={() => owner.mintToken()}>
      {page(<Suspense>{late}</Suspense>)}
    </CdnProvider>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app(part));

  const mismatches = [];
  const Late = lazy(() => isReady().then(() => ({ default: () => part })));
  const root = hydrateRoot(container, app(<Late />), {
    onRecoverableError: (error) => mismatches.push(error.message),
  });
  onTestFinished(() => {
    root.unmount();
    container.remove();
  });
  return mismatches;
}

const timesShown = (text, count) =>
  expect.poll(() => screen.queryAllByText(text).length, { timeout: 15_000 }).toBe(count);

function Names() {
  return useFiles().entries.map(({ name }) => <p key={name}>{name}</p>);
}

test.each([
  ['a file browser', <FileBrowser key="part" />],
  ['useFiles', <Names key="part" />],
])('%s matches its markup, though its rows arrived before it hydrated', async (_, part) => {
  const page = (late) => (
    <>
      {part}
      {late}
    </>
  );
  const mismatches = await hydrateLate(page, part, () => timesShown('a.txt', 1));
  await timesShown('a.txt', 2);
  expect(mismatches).toEqual([]);
});

function Total() {
  return <p>{Files.useFileBrowser((state) => state.total) ?? 'No'} in all</p>;
}

test('so does a part, though its Root has moved on', async () => {
  const page = (late) => (
    <Files.Root>
      <Total />
      {late}
    </Files.Root>
  );
  const mismatches = await hydrateLate(page, <Total />, () => timesShown('1 in all', 1));
  await timesShown('1 in all', 2);
  expect(mismatches).toEqual([]);
});

function Count() {
  const { items, add } = useUploads();
  return (
    <button type="button" onClick={() => add([new File(['b'], 'b.txt')])}>
      {items.length} uploads
    </button>
  );
}

test('so does useUploads, though an upload has begun', async () => {
  const page = (late) => (
    <>
      <Count />
      {late}
    </>
  );
  const mismatches = await hydrateLate(page, <Count />, async () => {
    await userEvent.click(screen.getAllByText('0 uploads')[0]);
    await timesShown('1 uploads', 1);
  });
  await timesShown('1 uploads', 2);
  expect(mismatches).toEqual([]);
});
