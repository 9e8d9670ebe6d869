// npm run fixture -- <name>: freezes a data folder and a backup as this release writes them.
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { backUp } from '../apps/server/src/ops/backup/backup';
import { collectingReport } from './reports';
import { fillWithSamples, surveyOf } from './sample-data';
import { startTestServer } from './start-server';
import { withStoresOf } from './stores';

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the fixture, as in: npm run fixture -- 0.2.0');
const folder = fileURLToPath(new URL(`../apps/server/fixtures/${name}`, import.meta.url));
// Not recursive, so that it refuses to replace one.
await mkdir(folder);

const server = await startTestServer();
const access = await fillWithSamples(server);
const expected = { now: server.deps.clock.now(), access, survey: await surveyOf(server, access) };
await writeFile(join(folder, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
await withStoresOf(server, (stores) => backUp(stores, join(folder, 'backup'), collectingReport()));

// A restart folds the write-ahead logs into their files.
await server.restart();
await cp(server.dataDir, join(folder, 'data'), {
  recursive: true,
  filter: (path) => !/^(outbox|variants|reserve|lock)$|-(wal|shm)$/.test(basename(path)),
});
await server.stop();
