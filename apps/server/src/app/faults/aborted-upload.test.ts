import { expect, test, vi } from 'vitest';
import { countBlobs } from '../../../../../testing/count-blobs';
import { openUpload } from '../../../../../testing/open-upload';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const looseBlobs = () => server.deps.db.selectFrom('looseBlobs').select('id').execute();

test('an aborted upload leaves the file that it would replace, the quota and the store alone', async () => {
  const { client, upload, mintToken } = await workspaceOwner(server);
  await client.workspaces.saveSettings({ versions: false });
  const { latestUrl } = await upload('/a.txt', 'old');
  const sending = openUpload(server, await mintToken(), 'a.txt', Buffer.alloc(1_000_000));
  await vi.waitFor(async () => expect(await looseBlobs()).toHaveLength(1), 10_000);

  sending.abort();
  await vi.waitFor(async () => expect(await looseBlobs()).toEqual([]), 10_000);
  expect(await countBlobs(server)).toBe(1);
  expect(await (await fetch(latestUrl)).text()).toBe('old');
  expect((await client.actor()).data.usage.bytes).toBe(3);

  await upload('/a.txt', 'new');
  expect(await (await fetch(latestUrl)).text()).toBe('new');
});

test('the client says that an upload was aborted', async () => {
  const { files, contents } = await workspaceOwner(server);
  const stop = new AbortController();
  const { error } = await files.upload(
    { file: new Blob([Buffer.alloc(5_000_000)]), name: 'a.bin' },
    { signal: stop.signal, onProgress: () => stop.abort() },
  );
  expect(error.code).toBe('aborted');
  expect(await contents()).toEqual([]);
});
