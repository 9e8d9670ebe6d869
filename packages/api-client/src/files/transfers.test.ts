import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { createCdnClient } from '../index';

const server = serverForTests();

test("a public file's download is signed too, so that it is the stored bytes", async () => {
  const { upload, files } = await workspaceOwner(server);
  const file = await upload('/a.txt', 'stored');
  expect((await files.downloadLink(file)).data).toMatch(/signature=.*&download$/);
  expect(await (await files.download(file)).data.text()).toBe('stored');
});

test("a download ends when a renewed token is someone else's", async () => {
  const owner = await workspaceOwner(server);
  const file = await owner.upload('/a.txt');
  const subjects = ['first', 'second'];
  const client = createCdnClient({
    baseUrl: server.url,
    // A token this short is renewed for every call.
    getToken: () => owner.mintToken({ subject: subjects.shift(), expiresIn: 20 }),
    async fetch(url, init) {
      if (url.startsWith(server.cdnUrl)) await client.actor();
      return fetch(url, init);
    },
  });
  expect((await client.files.download(file)).error.code).toBe('identity_changed');
});
