import { unwrap } from '@stowage/api-client';
import { parentPath } from '@stowage/api-client/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grantSets, modelOf, NAMES, namesIn, OTHER_NAME } from '../../../../../testing/grant-model';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const SUBJECT = 'client';
const FOLDERS = [
  '/',
  '/a',
  '/a/a',
  '/a/a/b',
  '/a/b',
  '/a/z',
  '/b',
  '/b/a',
  '/b/b/a',
  '/z',
  '/z/a/z',
];

const usable = grantSets.filter(({ permissions, grants }) =>
  [{ permissions }, ...grants].some((terms) => terms.permissions.includes('files:read')),
);

/** A root in which each folder has a file of the subject's, another's, and another's in the trash. */
async function furnishedRoots() {
  const owner = await workspaceOwner(server);
  const permissions = ['files:read', 'files:write', 'files:delete', 'files:purge', 'files:lock'];
  let count = 0;
  const other = await owner.customer({ subject: 'other', permissions });
  const subject = await owner.customer({ subject: SUBJECT });
  for (const folder of FOLDERS) {
    await other.upload(`/template${folder}/theirs.txt`);
    await other.upload(`/template${folder}/old.txt`);
    await subject.upload(`/own${folder}/mine.txt`);
  }

  return async (grantSet) => {
    const root = `/${count++}`;
    for (const [who, path] of [
      [other, '/template'],
      [subject, '/own'],
    ]) {
      const selection = { listing: { path } };
      await unwrap(
        who.files.bulk({ action: 'copy', selection, destination: root, ifTaken: 'version' }),
      );
    }
    const staff = await owner.customer({ root, subject: 'other', permissions, public: true });
    await unwrap(staff.files.bulk({ action: 'trash', selection: { listing: { search: 'old' } } }));
    await unwrap(staff.files.trashFolder('/b/b'));
    await staff.upload('/a/theirs.txt');
    const token = await owner.customer({ root, subject: SUBJECT, public: true, ...grantSet });
    return { staff, token, model: modelOf(grantSet) };
  };
}

/** Every folder and version on one side, since each path has a slash or is matched by its name. */
async function allOf({ files }, query) {
  const found = new Map();
  for (const search of [...NAMES, OTHER_NAME, '.']) {
    const { entries } = await unwrap(files.list({ ...query, search, stacked: false, limit: 1000 }));
    for (const entry of entries) found.set(entry.kind === 'file' ? entry.uuid : entry.path, entry);
  }
  return [...found.values()];
}

const folderOf = ({ kind, path }) => namesIn(kind === 'folder' ? path : parentPath(path));
const isShown = (model, entry) =>
  model[entry.kind === 'folder' ? 'isListed' : 'mayRead'](folderOf(entry));
const labels = (entries) => entries.map(({ path, version = '' }) => `${path}@${version}`).sort();

async function readPages({ files }, query) {
  const entries = [];
  for (let cursor = ''; cursor !== null; ) {
    const { data } = await files.list({ ...query, stacked: false, limit: 3, cursor });
    if (!data) return [];
    entries.push(...data.entries.map((entry) => ({ ...entry, total: data.total })));
    cursor = data.nextCursor;
  }
  return entries;
}

test('a token is shown just what the plain model shows it, by every way of looking', async () => {
  const furnish = await furnishedRoots();
  const sorts = fc.constantFrom('name', 'size', 'date');
  await fc.assert(
    fc.asyncProperty(usable, sorts, async (grantSet, sort) => {
      const { staff, token, model } = await furnish(grantSet);
      const live = (await allOf(staff, {})).filter((entry) => isShown(model, entry));
      const inTrash = (await allOf(staff, { trash: true })).filter((entry) =>
        isShown(model, entry),
      );
      const deleted = inTrash.filter(
        ({ kind, path }) => kind === 'file' || path.startsWith('/b/b'),
      );
      const trash = inTrash.filter(({ path }) =>
        deleted.some((it) => `${it.path}/`.startsWith(`${path}/`)),
      );

      for (const [side, expected] of [
        [{}, live],
        [{ trash: true }, trash],
      ]) {
        const found = await allOf(token, side);
        expect(labels(found)).toEqual(labels(expected));
        for (const folder of found.filter(({ kind }) => kind === 'folder')) {
          expect(folder.partlyHidden).toBe(model.isPartlyHidden(folderOf(folder)));
        }
        for (const path of ['/', '/a', '/b']) {
          const children = await readPages(token, { ...side, path, sort });
          expect(labels(children)).toEqual(
            labels(expected.filter((it) => parentPath(it.path) === path)),
          );
          expect(children.filter(({ total }) => total !== children.length)).toEqual([]);
        }
        const leaves = expected.filter(
          ({ path }) => !expected.some((it) => parentPath(it.path) === path),
        );
        expect(labels(await unwrap(token.files.listAll(side)))).toEqual(labels(leaves));
      }
      expect((await unwrap(token.client.actor())).trash.items).toBe(deleted.length);

      const { changes } = await unwrap(staff.files.changes({ limit: 1000 }));
      const shown = changes.filter((change) => isShown(model, change));
      expect((await unwrap(token.files.changes({ limit: 1000 }))).changes).toEqual(shown);
    }),
    { seed: 18, numRuns: 15, endOnFailure: true },
  );
});

const selecting = ({ uuid }) => ({ uuids: [uuid], all: true });
const transfer =
  (action) =>
  ({ files, entry, folder, ifTaken }) =>
    files.bulk({ action, selection: selecting(entry), destination: folder.path, ifTaken });

const WRITES = {
  upload: ({ files, entry, folder }) =>
    files.upload({ folder: folder.path, name: entry.name, file: new Blob(['new']) }),
  overwrite: ({ files, entry }) => files.overwrite({ uuid: entry.uuid, content: 'edited' }),
  saveAsNew: ({ files, entry }) => files.saveAsNew({ uuid: entry.uuid, content: 'edited' }),
  promote: ({ files, entry }) => files.promote(entry.uuid),
  rename: ({ files, entry, name }) => files.rename({ uuid: entry.uuid, name, all: true }),
  moveOne: ({ files, entry, folder, name }) =>
    files.move({ uuid: entry.uuid, newPath: `${folder.path}/${name}` }),
  move: transfer('move'),
  copy: transfer('copy'),
  trash: ({ files, entry }) => files.bulk({ action: 'trash', selection: selecting(entry) }),
  trashFound: ({ files, folder }) =>
    files.bulk({ action: 'trash', selection: { listing: { path: folder.path, search: 'mine' } } }),
  restore: ({ files, trashed }) => files.restore({ uuid: trashed.uuid, ifTaken: 'keep-both' }),
  restoreAll: ({ files, folder }) => files.restoreFolder({ path: folder.path, everything: true }),
  purge: ({ files, trashed }) => files.purge({ uuid: trashed.uuid }),
  purgeAll: ({ files, folder }) => files.purgeFolder(folder.path),
  undo: ({ files, undoId }) => files.undo(undoId ?? 1),
};

const step = fc.record({
  write: fc.constantFrom(...Object.keys(WRITES)),
  picks: fc.tuple(fc.nat(1000), fc.nat(1000)),
  name: fc.constantFrom(...NAMES, OTHER_NAME, 'theirs.txt'),
  ifTaken: fc.constantFrom('fail', 'version', 'keep-both'),
});

async function versionsOf({ files }) {
  const sides = await Promise.all([false, true].map((trash) => unwrap(files.listAll({ trash }))));
  return sides.flat().filter(({ kind }) => kind === 'file');
}

/** What the model says is wrong with the step from one state of the versions to the next. */
function breaches(model, before, after) {
  const found = [];
  const termsOf = (version) => model.termsIn(folderOf(version));
  function need(permission, version, { ofFile = version.id } = {}) {
    const { permissions, own } = termsOf(version);
    const siblings = before.filter(({ id }) => id === ofFile);
    const isOwn = siblings.every((it) => it.createdBy === SUBJECT && it.updatedBy === SUBJECT);
    if (!permissions.includes(permission) || (own && !isOwn))
      found.push([permission, version.path]);
  }

  for (const now of after) {
    if (before.some(({ uuid }) => uuid === now.uuid)) continue;
    need('files:write', now);
    if (before.some(({ id, locked }) => id === now.id && locked)) found.push(['locked', now.path]);
  }
  for (const was of before) {
    const now = after.find(({ uuid }) => uuid === was.uuid);
    const [isTrashedOrRestored, isEdited] = [
      now && !now.url !== !was.url,
      now && now.etag !== was.etag,
    ];
    if (was.locked && (now?.name !== was.name || isTrashedOrRestored || isEdited)) {
      found.push(['locked', was.path]);
    }
    if (!now) need('files:purge', was);
    else if (isTrashedOrRestored) need('files:delete', was);
    else if (isEdited || now.path !== was.path) {
      need('files:write', was);
      need('files:write', now, { ofFile: null });
      const held = termsOf(was).permissions;
      if (!termsOf(now).permissions.every((it) => held.includes(it)))
        found.push(['gain', was.path]);
    }
  }
  return found;
}

test('whatever a token tries, each version changes only as the plain model and the locks allow', async () => {
  const furnish = await furnishedRoots();
  const succeeded = new Set();
  const writers = usable.map(({ permissions, grants }) => ({
    // So that more of the tries get through.
    permissions:
      grants.length % 2
        ? ['files:read', 'files:write', 'files:delete', 'files:purge']
        : permissions,
    grants,
  }));
  await fc.assert(
    fc.asyncProperty(
      writers,
      fc.array(step, { minLength: 30, maxLength: 30 }),
      async (grantSet, steps) => {
        const { staff, token, model } = await furnish(grantSet);
        for (const path of ['/a/theirs.txt', '/z/a/z/mine.txt']) {
          const { id } = await unwrap(staff.files.get({ path }));
          await unwrap(staff.files.lock({ id, locked: true }));
        }
        const folders = (await allOf(staff, {})).filter(({ kind }) => kind === 'folder');
        const byPlace = (a, b) => a.path.localeCompare(b.path) || a.version - b.version;
        folders.sort(byPlace);
        let [before, undoId] = [await versionsOf(staff), undefined];

        for (const { write, picks, ...choices } of steps) {
          const pick = (entries, which) => entries[picks[which] % entries.length] ?? folders[0];
          before.sort(byPlace);
          const { ok, status, data } = await WRITES[write]({
            ...{ ...choices, files: token.files, undoId, folder: pick(folders, 1) },
            entry: pick([...folders, ...before.filter(({ url }) => url)], 0),
            trashed: pick(
              before.filter(({ url }) => !url),
              0,
            ),
          });
          expect(status, write).toBeLessThan(500);
          if (!ok) continue;
          succeeded.add(write);
          undoId = data?.undoId ?? undoId;
          const after = await versionsOf(staff);
          expect(breaches(model, before, after), write).toEqual([]);
          before = after;
        }
      },
    ),
    { seed: 18, numRuns: 20, endOnFailure: true },
  );
  expect([...succeeded].sort()).toEqual(Object.keys(WRITES).sort());
  expect(await problemsIn(server.deps)).toEqual([]);
});
