import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../../../../package.json';
import { isAtScale } from '../../../../../testing/back-ends';
import { createInstallation, spawnStowage } from '../../../../../testing/installation';
import { workspaceOwner } from '../../../../../testing/people';
import { fillWithSamples, surveyOf, uploadWithKey } from '../../../../../testing/sample-data';
import { startTestServer } from '../../../../../testing/start-server';
import { blobIdOf, withStoresOf } from '../../../../../testing/stores';
import { createClientProgram } from '../client/program';
import { withServerCommands } from './program';

async function install(settings?, options?) {
  const installation = await createInstallation(settings, options);
  onTestFinished(installation.remove);
  return installation;
}

/** A server in this process, and commands on its data in others. */
async function running(options?) {
  const installation = await install({}, options);
  const server = await startTestServer({
    DATABASE_URL: '',
    S3_BUCKET: '',
    S3_ENDPOINT: '',
    ...installation.env,
  });
  onTestFinished(server.stop);
  return { ...installation, server: Object.assign(server, { dataDir: installation.dataDir }) };
}

const failure = (text) => ({
  status: 1,
  stderr: expect.stringMatching(`^stowage: .*${text}.*\n$`),
});

test('tells its version, its commands, and how to use each', async () => {
  const stowage = (...words) => spawnStowage(words, {}).ended;
  expect(await stowage('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  const { stdout } = await stowage('--help');
  for (const command of withServerCommands(createClientProgram()).commands) {
    expect(stdout).toContain(command.summary());
    expect(command.description()).not.toBe('');
  }
  expect((await stowage('backup', '--help')).stdout).toContain('--reuse <backup>');
  expect(await stowage('bakup')).toMatchObject({
    status: 1,
    stderr: "stowage: unknown command 'bakup'\n(Did you mean backup?)\n",
  });
});

describe.each([
  ['the same kind of stores', {}, {}],
  ...(isAtScale
    ? [
        ['PostgreSQL and S3, from SQLite and a disk', { onDisk: true }, {}],
        ['SQLite and a disk, from PostgreSQL and S3', {}, { onDisk: true }],
      ]
    : []),
])('into %s', (_name, from, to) => {
  test('a backup of a running server restores all that its users could see', async () => {
    const { server, run, folder } = await running(from);
    const access = await fillWithSamples(server);
    const before = await surveyOf(server, access);
    const backup = join(folder, 'backup');
    const target = await install({}, to);

    expect(await run('backup', backup)).toMatchObject({
      status: 0,
      stdout: `Backed up to ${backup}.\n`,
      stderr: expect.stringMatching(/^Copying records: \d+ rows, done$/m),
    });
    expect((await run('check', backup)).status).toBe(0);
    expect((await target.run('restore', backup)).status).toBe(0);

    await target.start();
    expect(await surveyOf(target, access)).toEqual(before);
    expect((await uploadWithKey(target, access)).status).toBe(200);
    expect(await target.run('check')).toMatchObject({
      status: 0,
      stdout: 'Problems found: none.\n',
    });
    await target.signal('SIGTERM');
    expect(await target.run('restore', backup)).toMatchObject(failure('overwrites nothing'));
  });
});

test('a restore says when SECRET is not what it was', async () => {
  const { run, folder } = await running();
  await run('backup', join(folder, 'backup'));
  const target = await install({ SECRET: 'another secret altogether' });
  expect((await target.run('restore', join(folder, 'backup'))).stdout).toContain(
    `only if SECRET is the text in ${join(folder, 'backup', 'secret')}`,
  );
});

test('check lists damage, and exits with 2', async () => {
  const { server, run } = await running();
  const { upload } = await workspaceOwner(server);
  await server.deps.blobs.delete(await blobIdOf(server, await upload('/a.txt')));
  expect(await run('check')).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(
      /a\.txt, version 1: its bytes are missing.*\nProblems found: 1\.\n$/,
    ),
  });
});

test('a mistyped DATA_DIR is not backed up as an empty server', async () => {
  const { run, folder } = await install();
  expect(await run('backup', join(folder, 'backup'))).toMatchObject(failure('holds no data'));
  expect(existsSync(join(folder, 'backup'))).toBe(false);
});

test('neither the server nor a command touches data of a newer format', async () => {
  const installation = await install();
  await withStoresOf(installation, ({ db }) =>
    sql`insert into migrations values ('999-future', '2099-01-01T00:00:00.000Z')`.execute(db),
  );
  for (const command of ['serve', 'check']) {
    expect(await installation.run(command)).toMatchObject(failure('by a newer release of Stowage'));
  }
});

test('a running server follows a new quota at once', async () => {
  const { server, run } = await running();
  const { workspace, files, upload } = await workspaceOwner(server);
  await upload('/a.txt', '12345');
  const tryUpload = async () => (await files.upload({ file: new Blob(['6']), name: 'b' })).status;

  expect((await run('set-quota', workspace.path.toUpperCase(), '5')).stdout).toBe(
    `${workspace.path} may store 5 B, and has 5 B.\n`,
  );
  expect(await tryUpload()).toBe(413);
  expect((await run('set-quota', workspace.id, '1.5TB')).stdout).toContain('1.5 TB');
  expect(await tryUpload()).toBe(200);

  expect(await run('set-quota', 'nowhere', '5')).toMatchObject(failure('No workspace has'));
  expect(await run('set-quota', workspace.path, 'lots')).toMatchObject(failure('must be a size'));
});

test('the operator lifts a retention, and that is recorded', async () => {
  const { server, run } = await running();
  const { files, upload } = await workspaceOwner(server);
  const file = await upload('/records/a.txt');
  await files.lock({ id: file.id, locked: true, retainUntil: new Date(Date.now() + 1e9) });

  expect((await run('unlock', file.id)).stdout).toContain('/records/a.txt is unlocked');
  const { changes } = (await files.changes()).data;
  expect(changes.at(-1)).toMatchObject({ action: 'unlocked', subject: 'operator', id: file.id });
  expect((await files.trashFolder('/records')).status).toBe(200);
  expect(await run('unlock', 'nothing')).toMatchObject(failure('No file or folder has'));
});

test("a running server follows a user's new workspace limit at once", async () => {
  const { server, run } = await running();
  const { client, email } = await workspaceOwner(server);
  const tryCreating = async () => (await client.workspaces.create({ name: 'B', path: 'b' })).status;

  await run('set-workspace-limit', email.toUpperCase(), '1');
  expect(await tryCreating()).toBe(403);
  await run('set-workspace-limit', email, 'default');
  expect(await tryCreating()).toBe(201);

  expect(await run('set-workspace-limit', 'a@example.com', '1')).toMatchObject(
    failure('No account has'),
  );
});
