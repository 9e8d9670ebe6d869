import { join } from 'node:path';
import { unwrap } from '@stowage/api-client';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isAtScale } from '../../../../../testing/back-ends';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { SqliteThread } from '../../db/sqlite-thread';

/** A step that reads all of a table that grows with the files, under its name or its alias. */
const WHOLE_TABLE =
  /^(SCAN (nodes|versions|changes|blobs|n|v)\b|SEARCH (nodes|versions|n|v) .*AUTOMATIC)/;

const server = serverForTests();

async function doEverydayWork({ client, files, upload }) {
  const older = await upload('/docs/a.txt');
  const newer = await upload('/docs/a.txt');
  await (await fetch(newer.latestUrl)).text();
  await unwrap(files.overwrite({ path: older.path, version: 1, content: 'changed' }));
  await unwrap(
    files.move({ uuid: (await unwrap(files.duplicate(older.uuid))).uuid, newPath: '/b' }),
  );
  await unwrap(files.moveFolder({ oldPath: '/docs', newPath: '/papers' }));
  await unwrap(files.trash(older));
  for (const trash of [false, true]) {
    for (const view of [{ stacked: true }, { stacked: false }, { search: 'a' }]) {
      await unwrap(files.list({ path: '/papers', trash, ...view }));
    }
  }
  await unwrap(files.restore(older));
  const selection = { listing: { path: '/papers' } };
  const { undoId } = await unwrap(files.bulk({ action: 'move', selection, destination: '/' }));
  await unwrap(files.undo(undoId));
  await unwrap(files.trashFolder('/papers'));
  await unwrap(files.restoreFolder('/papers'));
  await unwrap(files.undo((await unwrap(files.bulk({ action: 'trash', selection }))).undoId));
  await unwrap(files.bulk({ action: 'access', selection, access: 'private' }));
  await unwrap(files.listAll());
  await unwrap(files.bulk({ action: 'trash', selection }));
  await unwrap(files.purgeFolder('/'));
  await upload('/vault/a.txt');
  await unwrap(files.trash(await upload('/vault/a.txt')));
  for (const access of ['private', 'public']) {
    await unwrap(files.setAccess({ path: '/vault', access }));
  }
  await unwrap(files.changes());
  await unwrap(client.activity.list());
}

// We never run ANALYZE, so SQLite plans for a few files as it does for a million.
test.skipIf(isAtScale)('no everyday call makes SQLite read a whole table', async () => {
  const owner = await workspaceOwner(server);
  const sent = vi.spyOn(SqliteThread.prototype, 'send');
  const streamed = vi.spyOn(SqliteThread.prototype, 'stream');
  onTestFinished(() => void vi.restoreAllMocks());
  await doEverydayWork(owner);

  const db = new Database(join(server.dataDir, 'stowage.sqlite'), { readonly: true });
  onTestFinished(() => db.close());
  const statements = [...sent.mock.calls, ...streamed.mock.calls].flatMap(([first]) => first);
  const scanning = new Set();
  let explained = 0;
  for (const { sql, parameters = [] } of statements) {
    if (/\b(nodes|versions|changes)\b/.test(sql)) {
      const plan = db.prepare(`explain query plan ${sql}`).all(parameters);
      if (plan.some(({ detail }) => WHOLE_TABLE.test(detail))) scanning.add(sql);
      explained++;
    }
    if (/^(create|drop) .*"fixedRows"/.test(sql)) db.prepare(sql).run(parameters);
  }

  expect(explained).toBeGreaterThan(100);
  expect([...scanning]).toEqual([]);
});
