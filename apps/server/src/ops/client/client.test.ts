import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, folderWith } from '../../../../../testing/folders';
import { spawnStowage } from '../../../../../testing/installation';
import { keyHolder } from '../../../../../testing/key-holder';
import { serverForTests } from '../../../../../testing/server';
import { progressLine } from './output';

const server = serverForTests();

/** Under `--no-addons`, loading a native module would fail the command. */
async function commandLine() {
  const holder = await keyHolder(server);
  const env = { STOWAGE_URL: server.url, STOWAGE_KEY: holder.apiKey, NODE_OPTIONS: '--no-addons' };
  return { ...holder, env, stowage: (...words) => spawnStowage(words, env).ended };
}

test('push, ls, pull and export print plain lines to a pipe', async () => {
  const { stowage } = await commandLine();
  const local = await folderWith({ 'a.txt': 'one', 'b.map': '', '.env': '' });
  expect(await stowage('push', local, '/to', '--exclude', '*.map')).toEqual({
    status: 0,
    stdout:
      'copied a.txt\nLeft out, unless you pass --all: .env.\nCopied 1 file (3 B), 0 unchanged.\n',
    stderr: '',
  });
  expect((await stowage('ls')).stdout).toMatch(/^private +3 B {2}[\d-]{10} \d\d:\d\d {2}to\/\n$/);
  expect(JSON.parse((await stowage('ls', '/to', '--json')).stdout)).toMatchObject([
    { path: '/to/a.txt', size: 3 },
  ]);

  const copy = await folderWith();
  expect((await stowage('pull', '/to', copy, '--dry-run')).stdout).toMatch(
    /^would be copied a.txt/,
  );
  expect((await stowage('export', '/to', copy)).status).toBe(0);
  expect(await contentsOf(copy)).toMatchObject({ 'files/a.txt': 'one' });
});

test('exits with 2 when a file is passed over, and with 1 and one line when it fails', async () => {
  const { stowage, env } = await commandLine();
  const local = await folderWith({ 'a.txt': 'a' });
  await symlink('..', join(local, 'up'));
  expect(await stowage('push', local, '/to')).toMatchObject({
    status: 2,
    stderr: 'stowage: up: It links out of the folder.\n',
  });

  for (const [words, settings, cause] of [
    [['push', local, '/'], {}, '--public'],
    [['ls'], { STOWAGE_URL: 'files.example.com' }, 'STOWAGE_URL'],
    [['rollback'], { STOWAGE_URL: server.cdnUrl }, "console's origin"],
    [['pull', '/to', local], { STOWAGE_KEY: '"stw_wrong"\r' }, 'wrong or revoked'],
    [['deploy', local, '--keep', '0'], {}, 'whole number'],
  ]) {
    expect(await spawnStowage(words, { ...env, ...settings }).ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^stowage: .*${cause}.*\n$`),
    });
  }
});

test('deploy and rollback say which release is served', async () => {
  const { stowage, client } = await commandLine();
  const local = await folderWith({ 'index.html': 'home' });
  expect((await stowage('deploy', local)).stdout).toContain('Release 1 is ready. Bind a domain');
  await client.workspaces.saveSettings({ boundDomain: 'cli.example.com' });
  expect((await stowage('deploy', local)).stdout).toBe(
    'Copied 0 files (0 B), 1 unchanged.\nRelease 2 is live on cli.example.com.\n',
  );
  expect((await stowage('rollback')).stdout).toBe('Release 1 is live on cli.example.com.\n');
});

test('a copy finishes though its reader has left', async () => {
  const { env, names } = await commandLine();
  const files = Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`${n}.txt`, '']));
  const { child, ended } = spawnStowage(['push', await folderWith(files), '/to'], env);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
  expect(await names({ path: '/to' })).toHaveLength(150);
});

test("a terminal's line has the progress, the rate and the time left", () => {
  const lines = [];
  let now = 1000;
  const draw = progressLine({ write: (text) => lines.push(text), columns: 80 }, () => now);
  for (const files of [0, 1, 2]) {
    draw({ files, totalFiles: 1200, bytes: files * 2 ** 20, totalBytes: 1200 * 2 ** 20 });
    now += 100;
  }
  expect(lines).toEqual([
    '\r\x1b[K0 of 1,200 files, 0 B of 1.2 GB',
    '\r\x1b[K2 of 1,200 files, 2 MB of 1.2 GB, 10 MB/s, 2 min left',
  ]);
});
