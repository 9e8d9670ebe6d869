import fc from 'fast-check';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';

const QUOTA = 150;
const server = serverForTests({ MAX_STORAGE: String(QUOTA) });

const isBelow = (path, folder) => path.startsWith(`${folder}/`);
const parentsOf = (path) =>
  [...path.matchAll(/(?<=.)\//g)].map(({ index }) => path.slice(0, index));
const sum = (rows) => rows.reduce((total, { size }) => total + size, 0);

/**
 * The file tree at its simplest: a flat list of versions and one of folders, each with its whole
 * path and its batch. `owners` are the ids of the folders above a row. Methods give the status.
 */
class Model {
  folders = [];
  versions = [];
  lastId = 0;

  get rows() {
    return [...this.folders, ...this.versions];
  }

  live(path) {
    return this.rows.find((row) => row.path === path && !row.batch);
  }

  /** Puts a row at a path, under live folders that are revived or made as needed. */
  place(row, path) {
    const owners = [];
    for (const parent of parentsOf(path)) {
      const own = this.folders.find(({ id }) => id === row.owners?.[owners.length]);
      const isRevivable = row.path === path && own && String(own.owners) === String(owners);
      const folder =
        this.live(parent) ??
        (isRevivable ? own : { id: ++this.lastId, path: parent, owners: [...owners] });
      if (!this.folders.includes(folder)) this.folders.push(folder);
      folder.batch = 0;
      owners.push(folder.id);
    }
    const { path: oldPath, owners: oldOwners = [] } = row;
    const follows = (other) => other.id === row.id || other.owners.includes(row.id);
    for (const other of this.rows.filter(follows)) {
      other.path = path + other.path.slice(oldPath.length);
      other.owners = [...owners, ...other.owners.slice(oldOwners.length)];
    }
    Object.assign(row, { path, owners });
  }

  upload(path, size, uuid) {
    if (sum(this.versions) + size > QUOTA) return 413;
    const file = this.live(path) ?? { id: ++this.lastId, path, counter: { last: 0 } };
    const version = { ...file, uuid, size, number: ++file.counter.last, batch: 0 };
    this.place(version, path);
    this.versions.push(version);
    return 200;
  }

  createFolder(path) {
    if (this.live(path)) return 409;
    const folder = { id: ++this.lastId, path, batch: 0 };
    this.place(folder, path);
    this.folders.push(folder);
    return 201;
  }

  move(row, path) {
    if (isBelow(path, row.path)) return 400;
    if (path === row.path) return 200;
    if (this.live(path)) return 409;
    this.place(row, path);
    return 200;
  }

  picked(version, all) {
    const isSibling = (other) => other.id === version.id && !other.batch === !version.batch;
    return all ? this.versions.filter(isSibling) : [version];
  }

  rebatch(rows, batch) {
    for (const row of rows) row.batch = batch;
    return 200;
  }

  contents(folder) {
    return this.rows.filter((row) => row === folder || row.owners.includes(folder.id));
  }

  restore(rows) {
    const isTaken = (row) => this.live(row.path) && this.live(row.path).id !== row.id;
    const outermost = rows.filter((row) => !rows.some(({ id }) => row.owners.includes(id)));
    if (outermost.some(isTaken)) return 409;
    for (const row of outermost) this.place(row, row.path);
    return this.rebatch(rows, 0);
  }

  trashAt(path) {
    return this.rows.filter((row) => row.batch && (row.path === path || isBelow(row.path, path)));
  }

  purge(rows) {
    this.folders = this.folders.filter((row) => !rows.includes(row));
    this.versions = this.versions.filter((row) => !rows.includes(row));
    return rows.length > 0 ? 200 : 404;
  }
}

// Few names, so that operations collide. Folders and files never share one.
const folderPath = fc
  .array(fc.constantFrom('/a', '/b'), { minLength: 1, maxLength: 2 })
  .map((names) => names.join(''));
const filePath = fc
  .tuple(fc.oneof(fc.constant(''), folderPath), fc.constantFrom('/x.txt', '/y.txt'))
  .map((parts) => parts.join(''));
const step = fc.record({
  name: fc.constantFrom(
    'upload',
    'upload',
    'upload',
    'createFolder',
    'move',
    'moveFolder',
    'trash',
    'trashFolder',
    'trashFolder',
    'restore',
    'restore',
    'restoreFolder',
    'purge',
    'purgeFolder',
  ),
  folder: folderPath,
  file: filePath,
  size: fc.nat(30),
  pick: fc.nat(1000),
  all: fc.boolean(),
});

/** Does one step to the server and to the model, and gives both statuses. */
async function perform(files, model, { name, folder, file, size, pick, all }) {
  const choose = (rows) => rows[pick % rows.length];
  const live = choose(model.versions.filter(({ batch }) => !batch));
  const trashed = choose(model.versions.filter(({ batch }) => batch));
  const liveFolder = choose(model.folders.filter(({ batch }) => !batch));
  const batch = ++model.lastId;

  const steps = {
    async upload() {
      const reply = await files.upload({
        file: new Blob(['x'.repeat(size)]),
        folder: file.slice(0, -6),
        name: file.slice(-5),
      });
      return [reply, model.upload(file, size, reply.data?.uuid)];
    },
    createFolder: async () => [await files.create({ path: folder }), model.createFolder(folder)],
    move: async () =>
      live && [
        await files.move({ uuid: live.uuid, newPath: file, all: true }),
        model.move(live, file),
      ],
    moveFolder: async () =>
      liveFolder && [
        await files.moveFolder({ oldPath: liveFolder.path, newPath: folder }),
        model.move(liveFolder, folder),
      ],
    trash: async () =>
      live && [
        await files.trash({ uuid: live.uuid, all }),
        model.rebatch(model.picked(live, all), batch),
      ],
    trashFolder: async () =>
      liveFolder && [
        await files.trashFolder(liveFolder.path),
        model.rebatch(
          model.contents(liveFolder).filter((row) => !row.batch),
          batch,
        ),
      ],
    restore: async () =>
      trashed && [
        await files.restore({ uuid: trashed.uuid, all }),
        model.restore(
          model.picked(trashed, true).filter((row) => all || row.batch === trashed.batch),
        ),
      ],
    async restoreFolder() {
      const rows = model.trashAt(folder);
      const newest = rows.filter(
        (row) => row.batch === Math.max(...rows.map((other) => other.batch)),
      );
      return [await files.restoreFolder(folder), rows.length > 0 ? model.restore(newest) : 404];
    },
    purge: async () =>
      trashed && [
        await files.purge({ uuid: trashed.uuid, all }),
        model.purge(model.picked(trashed, all)),
      ],
    purgeFolder: async () => [await files.purgeFolder(folder), model.purge(model.trashAt(folder))],
  };
  return steps[name]();
}

async function expectSameState({ files, client }, model) {
  const describe = ({ uuid, path, version, number, size }) =>
    `${path}@${version ?? number} ${size} ${uuid}`;
  for (const trash of [false, true]) {
    const isOnSide = ({ batch }) => batch > 0 === trash;
    const versions = model.versions.filter(isOnSide);
    const rows = model.rows.filter(isOnSide);
    const folders = new Set([
      ...model.folders.filter(isOnSide).map(({ path }) => path),
      ...rows.flatMap(({ path }) => parentsOf(path)),
    ]);

    const { entries } = (await files.list({ trash, search: '/', stacked: false })).data;
    expect(
      entries
        .filter(({ kind }) => kind === 'file')
        .map(describe)
        .sort(),
    ).toEqual(versions.map(describe).sort());
    expect(
      entries
        .filter(({ kind }) => kind === 'folder')
        .map(({ path, size }) => `${path} ${size}`)
        .sort(),
    ).toEqual(
      [...folders]
        .map((path) => `${path} ${sum(versions.filter((version) => isBelow(version.path, path)))}`)
        .sort(),
    );
  }
  expect((await client.actor()).data.usage.bytes).toBe(sum(model.versions));
}

/** A page's total comes from the folder's tallies, not from counting. */
async function expectSameTotals({ files }, model) {
  for (const path of [
    '',
    ...model.folders.filter(({ batch }) => !batch).map((folder) => folder.path),
  ]) {
    const children = model.rows.filter(
      (row) => !row.batch && (parentsOf(row.path).at(-1) ?? '') === path,
    );
    const { entries, total } = (await files.list({ path, stacked: false })).data;
    expect([entries.length, total]).toEqual([children.length, children.length]);
    expect((await files.list({ path })).data.total).toBe(
      new Set(children.map(({ id }) => id)).size,
    );
  }
}

test('after any sequence of operations, listings, folder sizes and the quota match a simple model', async () => {
  const owner = await workspaceOwner(server);
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 40 }), async (steps) => {
      const { entries } = (await owner.files.list()).data;
      if (entries.length > 0)
        await owner.files.bulk({ action: 'trash', selection: { listing: {} } });
      await owner.files.purgeFolder('/');

      const model = new Model();
      for (const next of steps) {
        const outcome = await perform(owner.files, model, next);
        // The step needed a row of a kind that there is none of.
        if (!outcome) continue;
        const [reply, status] = outcome;
        expect(reply.status, JSON.stringify(next)).toBe(status);
        await expectSameState(owner, model);
        expect(await problemsIn(server.deps), JSON.stringify(next)).toEqual([]);
      }
      await expectSameTotals(owner, model);
    }),
    {
      seed: Number(process.env.SEED ?? 1),
      numRuns: Number(process.env.RUNS ?? 12),
      endOnFailure: true,
    },
  );
});
