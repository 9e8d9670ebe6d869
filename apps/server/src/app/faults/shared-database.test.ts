import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isAtScale } from '../../../../../testing/back-ends';
import { createInstallation, spawnStowage } from '../../../../../testing/installation';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { Database } from '../../db/sqlite-library.js';

describe.skipIf(isAtScale)('SQLite', () => {
  const server = serverForTests({ LOG_LEVEL: 'silent' });

  test('takes one server, other commands beside it, and another after a crash', async () => {
    const first = await createInstallation();
    onTestFinished(first.remove);
    await first.start();
    const backup = join(first.folder, 'backup');
    const refused = { status: 1, stderr: expect.stringContaining('Another Stowage is running') };

    expect(await first.run('backup', backup)).toMatchObject({ status: 0 });
    expect(await first.run('check')).toMatchObject({ status: 0 });
    const otherPorts = { ...first.env, PORT: '0', CDN_PORT: '0' };
    expect(await spawnStowage([], otherPorts).ended).toMatchObject(refused);
    expect(await first.run('restore', backup)).toMatchObject(refused);

    await first.signal('SIGKILL');
    await first.start();
    expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
  });

  test('answers 503 while another program holds it', async () => {
    const { http } = await workspaceOwner(server);
    const create = () => http('POST /cdn/storage/createfile', { path: '/a.txt' });
    const other = new Database(join(server.dataDir, 'stowage.sqlite')).exec('begin immediate');
    const { status, headers } = await create().finally(() => other.close());
    expect([status, headers.get('retry-after')]).toEqual([503, '2']);
    expect((await create()).status).toBeLessThan(300);
  });

  test('shrinks its log after a large write', async () => {
    const { db } = server.deps;
    const logSize = async () => (await stat(join(server.dataDir, 'stowage.sqlite-wal'))).size;
    const write = (keyHash, sealed) =>
      db.insertInto('replies').values({ keyHash, sealed, expiresAt: 0 }).execute();
    await write('large', 'x'.repeat(20_000_000));
    expect(await logSize()).toBeGreaterThan(20_000_000);
    await write('small', 'x');
    expect(await logSize()).toBeLessThan(10_000_000);
  });
});
