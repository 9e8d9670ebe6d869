import { createCdnClient } from '@stowage/api-client';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { expect, inject, test, vi } from 'vitest';
import { FileField } from '../index';
import { button, ownerOf, provide } from '../testing/browser';

const ADD_ONLY = { root: '/form', permissions: ['files:write'], addOnly: true, temporary: 3600 };

const file = (name, content = 'content', type = '') => new File([content], name, { type });
const input = () => screen.getByLabelText('Files');
const choose = (...files) => fireEvent.change(input(), { target: { files } });
// FormData is Node's here, and can't read a form.
const sentIds = () =>
  Array.from(input().form.querySelectorAll('[name=files]:enabled'), ({ value }) => value);
const expectIds = (count) => waitFor(() => expect(sentIds()).toHaveLength(count));

/** @param onUpload Is called before each upload, and may hold it up or answer in its place. */
function show(owner, field, { token, language, onUpload = vi.fn(), ...formProps } = {}) {
  const client = createCdnClient({
    baseUrl: inject('server').url,
    async fetch(url, init) {
      if (!url.endsWith('/upload')) return fetch(url, init);
      const body = await new Response(init.body).text();
      const [, name] = /filename="(.*?)"/.exec(body);
      return (await onUpload(name)) || fetch(url, { ...init, body });
    },
  });
  const form = <form {...formProps}>{field}</form>;
  return provide(owner, <StrictMode>{form}</StrictMode>, { token, client, language });
}

const field = (props?) => <FileField name="files" label="Files" {...props} />;

async function pathsOf(owner, ids) {
  return Promise.all(ids.map(async (id) => (await owner.files.get({ id })).data.path));
}

function gate() {
  let open: () => void;
  const passed = new Promise((resolve) => {
    open = () => resolve(undefined);
  });
  return { open, passed };
}

test('a token that can only add gives the form a file that expires until it is kept', async () => {
  const [owner, onChange] = [await ownerOf(), vi.fn()];
  show(owner, field({ folder: '/cv', onChange }), { token: ADD_ONLY });
  choose(file('cv.pdf'));
  await expectIds(1);

  const [id] = sentIds();
  expect(onChange.mock.calls).toMatchObject([[[{ id, name: 'cv.pdf' }]]]);
  const stored = { path: '/form/cv/cv.pdf', private: true, expiresAt: expect.any(Date) };
  expect((await owner.files.get({ id })).data).toMatchObject(stored);
  expect((await owner.files.annotate({ id, expiresAt: null })).data.expiresAt).toBeNull();
});

test('never replaces a file, even with a token that may', async () => {
  const owner = await ownerOf('/a.txt');
  show(owner, field({ multiple: true }));
  choose(file('a.txt'), file('a.txt'), file('.env'));
  await expectIds(3);
  expect(await pathsOf(owner, sentIds())).toEqual(['/a (2).txt', '/a (3).txt', '/.env']);
  expect((await owner.files.get({ path: '/a.txt' })).data.version).toBe(1);
});

test('holds a submit back until all have arrived, and keeps the order of choosing', async () => {
  const [owner, slow] = [await ownerOf(), gate()];
  const onSubmit = vi.fn((event) => event.preventDefault());
  const onUpload = (name) => name === 'slow.txt' && slow.passed;
  show(owner, field({ multiple: true, required: true }), { onUpload, onSubmit, noValidate: true });
  expect(input().validity.valueMissing).toBe(true);

  choose(file('slow.txt'), file('quick.txt'));
  const progress = (name) => screen.getByRole('progressbar', { name });
  await waitFor(() => expect(progress('quick.txt')).toHaveAttribute('aria-valuenow', '100'));
  expect(input().validationMessage).toBe('Wait for the upload to finish.');
  fireEvent.submit(input().form);
  expect(onSubmit).not.toHaveBeenCalled();

  slow.open();
  await expectIds(2);
  expect(await pathsOf(owner, sentIds())).toEqual(['/slow.txt', '/quick.txt']);
  expect(input()).toBeValid();
  fireEvent.submit(input().form);
  expect(onSubmit).toHaveBeenCalledOnce();
});

test.each([
  [{ accept: 'application/pdf' }, {}, 'Only these types are allowed: application/pdf.'],
  [{ maxSize: 4 }, {}, 'A file can be 4 B at most.'],
  [{ multiple: true, maxFiles: 0 }, {}, 'You can add 0 files at most.'],
  [{}, { allowedTypes: ['pdf'] }, 'Only these types are allowed: pdf.'],
  [{}, { maxFileSize: 5 }, 'A file can be 5 B at most.'],
  [{}, { quota: 5 }, 'There is no room for it.'],
  [{}, { maxFiles: 1 }, 'There is no room for it.'],
])('%o under the limits %o sends no byte of a file past them', async (props, limits, reason) => {
  const [owner, onUpload] = [await ownerOf(), vi.fn()];
  await owner.mintToken(ADD_ONLY);
  await owner.upload('/form/earlier.txt', 'x');
  show(owner, field(props), { token: { ...ADD_ONLY, ...limits }, onUpload });
  choose(file('a.txt'));
  expect(await screen.findByText(`a.txt was not added. ${reason}`)).toBeVisible();
  await waitFor(() => expect(input()).toBeValid());
  expect(onUpload).not.toHaveBeenCalled();
});

test("gives a refusal that only the server can make in the page's language", async () => {
  const token = { ...ADD_ONLY, allowedTypes: ['application/pdf'] };
  show(await ownerOf(), field(), { token, language: 'de' });
  await screen.findByText('Datei auswählen oder hier ablegen');
  choose(file('a.txt'));
  expect(
    await screen.findByText(/a\.txt.*Nur diese Typen sind erlaubt: .?application\/pdf/),
  ).toBeVisible();
});

test('takes a file whose system gives it no type, or another', async () => {
  show(await ownerOf(), field({ accept: 'image/*, text/csv', multiple: true }));
  choose(file('IMG_1.HEIC'), file('DSC_1.HIF'), file('a.csv', 'a,b', 'application/vnd.ms-excel'));
  await expectIds(3);
});

test('a failed upload makes the form invalid, and the earlier file stays until a retry works', async () => {
  const owner = await ownerOf();
  const { id } = await owner.upload('/old.txt');
  const failure = Response.json({ code: 'internal', message: 'It broke.' }, { status: 500 });
  const onUpload = vi.fn().mockReturnValueOnce(failure);
  const user = show(owner, field({ defaultValue: id }), { onUpload });
  choose(file('new.txt'));
  const retry = await button('Retry new.txt');
  expect(input().validationMessage).toBe('An upload failed. Retry it, or remove it.');
  expect(sentIds()).toEqual([id]);

  await user.click(retry);
  await waitFor(() => expect(input()).toBeValid());
  expect(await pathsOf(owner, sentIds())).toEqual(['/new.txt']);
});

test('a reset goes back to the default, and stops what is on its way', async () => {
  const [owner, held] = [await ownerOf(), gate()];
  const { id } = await owner.upload('/old.txt');
  const onUpload = vi.fn((name) => name === 'late.txt' && held.passed);
  const user = show(owner, field({ multiple: true, defaultValue: [id] }), { onUpload });
  await user.click(await button('Remove old.txt'));
  expect([sentIds(), document.activeElement]).toEqual([[], input()]);
  choose(file('late.txt'));
  await waitFor(() => expect(onUpload).toHaveBeenCalled());

  fireEvent.reset(input().form);
  expect(sentIds()).toEqual([id]);
  expect(input()).toBeValid();
  held.open();
  choose(file('next.txt'));
  await expectIds(2);
  expect((await owner.files.get({ path: '/late.txt' })).status).toBe(404);
});

function Controlled() {
  const [value, setValue] = useState(['first', 'second']);
  const onChange = (files) => setValue(files.map(({ id }) => id));
  return field({ multiple: true, value, onChange });
}

test('a controlled field reorders ids that its token cannot read, and tells the form', async () => {
  const seen = [];
  const user = show(await ownerOf(), <Controlled />, {
    token: ADD_ONLY,
    onChange: () => seen.push(sentIds()),
  });
  await user.click((await screen.findAllByRole('button', { name: 'Move Attached file down' }))[0]);
  expect(seen).toEqual([['second', 'first']]);
});

test('says that a file is gone, but only if its token could have seen it', async () => {
  const owner = await ownerOf();
  await owner.mintToken(ADD_ONLY);
  const { id } = await owner.upload('/form/old.txt');
  const client = createCdnClient({
    baseUrl: inject('server').url,
    getToken: () => owner.mintToken(ADD_ONLY),
  });
  expect((await client.files.get({ id })).status).toBe(403);

  await owner.files.trashFolder('/form');
  show(owner, field({ defaultValue: id }));
  expect(await screen.findByText('This file is no longer available.')).toBeVisible();
});

test('a required field is missing its file while all that it has are gone', async () => {
  const owner = await ownerOf();
  const gone = await owner.upload('/old.txt');
  await owner.files.trash(gone);
  show(owner, field({ required: true, multiple: true, defaultValue: gone.id }));
  await screen.findByText('This file is no longer available.');
  expect(input().validity.valueMissing).toBe(true);
  choose(file('new.txt'));
  await expectIds(2);
  await waitFor(() => expect(input()).toBeValid());
});

test('in a disabled fieldset it gives no id and takes no drop', async () => {
  const owner = await ownerOf();
  const { id } = await owner.upload('/old.txt');
  show(owner, <fieldset disabled>{field({ multiple: true, defaultValue: id })}</fieldset>);
  expect(await button('Remove old.txt')).toBeDisabled();
  fireEvent.drop(input(), { dataTransfer: { types: ['Files'], files: [file('a.txt')] } });
  expect(screen.getAllByRole('listitem')).toHaveLength(1);
  expect(sentIds()).toEqual([]);
});
