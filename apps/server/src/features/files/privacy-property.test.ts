import { unwrap } from '@stowage/api-client';
import { baseName, parentPath } from '@stowage/api-client/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

// Two people, each of whom acts on what they saw when they last looked.
const NAMES = ['a', 'b', 'c'];
const step = fc.record({
  who: fc.nat(1),
  looksFirst: fc.boolean(),
  write: fc.nat(1000),
  picks: fc.tuple(fc.nat(1000), fc.nat(1000)),
  name: fc.constantFrom(...NAMES),
  flag: fc.boolean(),
});

/**
 * Every write. `from` is the entry whose content a new version holds or is an edit of, or the folder
 * that it is meant for. `publishes` is the entry that the caller asks to be public, if it comes to that.
 */
const WRITES = {
  upload: ({ files, folder, name, content, flag }) => ({
    from: folder,
    call: files.upload({
      ...{ parent: folder.uuid, name: `${name}.txt`, file: new Blob([content]) },
      ifTaken: flag ? 'keep-both' : 'fail',
    }),
  }),
  createFolder: ({ files, folder, name }) => ({
    call: files.create({ parent: folder.uuid, path: name }),
  }),
  saveAsNew: ({ files, file, content }) =>
    file && { from: file, call: files.saveAsNew({ uuid: file.uuid, content }) },
  overwrite: ({ files, file, content }) =>
    file && { call: files.overwrite({ uuid: file.uuid, content }) },
  duplicate: ({ files, file }) => file && { from: file, call: files.duplicate(file.uuid) },
  promote: ({ files, file }) => file && { from: file, call: files.promote(file.uuid) },
  rename: ({ files, entry, name, flag }) => ({
    call: files.rename({ uuid: entry.uuid, all: flag, name: entry.version ? `${name}.txt` : name }),
  }),
  moveSingle: ({ files, file, folder, name, flag }) =>
    file && {
      publishes: file,
      call: files.move({ uuid: file.uuid, newPath: `${folder.path}/${name}.txt`, all: flag }),
    },
  move: ({ files, entry, folder, flag }) => ({
    publishes: flag && entry,
    call: files.bulk({
      ...{ action: 'move', selection: { uuids: [entry.uuid] } },
      ...{ parent: folder.uuid, destination: '', publish: flag },
    }),
  }),
  copy: ({ files, entry, folder, flag }) => ({
    from: entry,
    call: files.bulk({
      ...{ action: 'copy', selection: { uuids: [entry.uuid] } },
      ...{ parent: folder.uuid, destination: '', ifTaken: flag ? 'version' : 'keep-both' },
    }),
  }),
  hide: ({ files, entry, flag }) => ({
    call: files.setAccess({ uuid: entry.uuid, access: 'private', clearExceptions: flag }),
  }),
  show: ({ files, entry, flag }) => ({
    publishes: entry,
    call: files.setAccess({ uuid: entry.uuid, access: flag ? 'public' : 'inherit' }),
  }),
  trash: ({ files, entry, flag }) => ({
    call: files.bulk({ action: 'trash', selection: { uuids: [entry.uuid], all: flag } }),
  }),
  restore: ({ files, trashed, flag }) =>
    trashed && {
      call: files.restore({ uuid: trashed.uuid, ifTaken: flag ? 'keep-both' : 'fail' }),
    },
  restoreFolder: ({ files, folder, trashed, flag }) => ({
    call: files.restoreFolder({
      path: trashed ? parentPath(trashed.path) : folder.path,
      everything: flag,
    }),
  }),
  purge: ({ files, trashed }) => trashed && { call: files.purge({ uuid: trashed.uuid }) },
  undo: ({ files, undoId }) => undoId && { call: files.undo(undoId) },
};

/** Writes by a path that was read just before its file left it. */
const LATE_WRITES = {
  lateUpload: ({ files, path }) =>
    files.upload({ folder: parentPath(path), name: baseName(path), file: new Blob(['late']) }),
  lateSave: ({ files, path }) => files.saveAsNew({ path, content: 'late' }),
};

const LIKELIER = [
  'upload',
  'upload',
  'createFolder',
  'hide',
  'move',
  'trash',
  'trash',
  'restoreFolder',
  'saveAsNew',
  'undo',
];

/** The server orders namesakes by their random ids, and a seed must give the same run each time. */
const byPlace = (a, b) =>
  a.path.localeCompare(b.path) || a.version - b.version || a.updatedAt - b.updatedAt;

async function look({ files }) {
  const list = async (trash) =>
    (await unwrap(files.list({ trash, search: '.', stacked: false }))).entries.sort(byPlace);
  const folders = [await unwrap(files.get({ path: '/' }))];
  for (const { path } of folders) {
    const { entries } = await unwrap(files.list({ path }));
    folders.push(...entries.filter(({ kind }) => kind === 'folder'));
  }
  return { folders, live: await list(false), trashed: await list(true) };
}

test('no sequence of writes by two people makes readable what was private, unless it asks to', async () => {
  const owner = await workspaceOwner(server);
  const people = [owner, await owner.addMember()];
  const writes = [...Object.keys(WRITES), ...LIKELIER];
  const succeeded = new Set();

  async function run(steps) {
    await owner.files.bulk({ action: 'trash', selection: { listing: {} } });
    await owner.files.purgeFolder('/');
    await unwrap(owner.files.setAccess({ path: '/', access: 'public' }));
    for (const path of ['/a/a.txt', '/a/b/a.txt', '/b/a.txt', '/a.txt']) await owner.upload(path);
    await owner.files.setAccess({ path: '/a', access: 'private' });

    // Each starts with a move to undo: one in the open, and one into the private folder.
    const undoIds = [];
    for (const [who, destination] of ['/b', '/a'].entries()) {
      const selection = { uuids: [(await owner.upload('/b.txt')).uuid] };
      const moved = await unwrap(
        people[who].files.bulk({ action: 'move', selection, destination }),
      );
      undoIds.push(moved.undoId);
    }

    let before = await look(owner);
    const views = [before, before];
    for (const [index, { who, looksFirst, write, picks, name, flag }] of steps.entries()) {
      if (looksFirst) views[who] = before;
      const { folders, live, trashed } = views[who];
      const pick = (rows, nth = 0) => rows[picks[nth] % rows.length];
      const label = writes[write % writes.length];
      const { call, from, publishes } =
        WRITES[label]({
          ...{ files: people[who].files, name, flag, content: `${index}`, undoId: undoIds[who] },
          ...{ folder: pick(folders, 1), file: pick(live), trashed: pick(trashed) },
          entry: pick([...live, ...folders]),
        }) || {};
      if (!call) continue;
      const result = await call;
      expect(result.status, label).toBeLessThan(500);
      if (!result.ok) continue;
      succeeded.add(label);
      undoIds[who] = result.data?.undoId ?? undoIds[who];

      const after = await look(owner);
      const known = [...before.folders, ...before.live, ...before.trashed];
      const was = (entry) => known.find(({ uuid }) => uuid === entry?.uuid);
      const asked = was(publishes)?.path;
      for (const file of after.live.filter((entry) => !entry.private)) {
        const earlier = was(file) ?? was(from);
        // What was in the trash is not seen, so nobody can have asked for it.
        const isAsked =
          before.live.includes(earlier) &&
          (earlier.path === asked || earlier.path.startsWith(`${asked}/`.replace('//', '/')));
        expect(Boolean(earlier?.private && !isAsked), `${label} published ${file.path}`).toBe(
          false,
        );
      }
      expect(await problemsIn(server.deps), label).toEqual([]);

      const vacated = before.live.filter(
        (file) => file.private && !after.live.some(({ path }) => path === file.path),
      );
      before = after;
      if (vacated.length === 0) continue;
      const { path } = pick(vacated);
      const late = pick(Object.keys(LATE_WRITES), 1);
      const saved = await unwrap(LATE_WRITES[late]({ files: people[1 - who].files, path }));
      expect(saved.private, `${late} after ${label} published ${path}`).toBe(true);
      succeeded.add(late);
      before = await look(owner);
    }
  }

  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 50 }), run), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 6),
    endOnFailure: true,
  });
  expect([...succeeded].sort()).toEqual(Object.keys({ ...WRITES, ...LATE_WRITES }).sort());
});
