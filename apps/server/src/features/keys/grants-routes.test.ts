import { unwrap } from '@stowage/api-client';
import { defaultApiKeyPermissions, isFilePermission } from '@stowage/api-client/rules';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { furnish, holderOfToken, ROUTES, transcriptOf } from '../../app/testing/every-route';

const server = serverForTests({ TRUST_PROXY: 'true' });

const permissions = defaultApiKeyPermissions().filter(isFilePermission);
const PATHS = [
  '/',
  '/year',
  '/year/kept',
  '/year/kept/docs',
  '/year/kept/docs/a.txt',
  '/year/kept/gone',
];

/** What `bulk`, and the routes that take a destination, can be asked besides. */
const VARIANTS = [
  ...['restore', 'purge', 'access'].map((action) => ({ action })),
  ...['move', 'copy'].flatMap((action) => [
    { action, destination: '/year/open', ifTaken: 'keep-both' },
    { action, destination: '/year/kept/docs', ifTaken: 'version' },
  ]),
].map((fields) => ({ ...fields, routes: ['POST /cdn/storage/bulk'] }));

const MOVES = ['/year/open/moved', '/year/kept', '/year/kept/docs/a.txt'].map((newPath) => ({
  newPath,
  routes: ['POST /cdn/storage/movesingle', 'POST /cdn/storage/renamefolder'],
}));

async function tryEverything(caller, { workspace }, named) {
  const lines = [];
  for (const variant of [...VARIANTS, ...MOVES, {}]) {
    lines.push(...(await transcriptOf(caller, workspace.id, { ...named, paths: PATHS }, variant)));
  }
  return lines;
}

/** A workspace with a folder for the token to work in and, if it is to have one, a furnished one beside. */
async function workspace({ isFurnished }) {
  const owner = await workspaceOwner(server);
  await owner.files.create({ path: '/year/open', kind: 'folder' });
  if (!isFurnished) return { owner };
  const keeper = await holderOfToken(server, owner, { root: '/year/kept', subject: 'keeper' });
  const state = async () =>
    [
      await unwrap(keeper.files.list({ search: '.', stacked: false })),
      await unwrap(keeper.files.list({ search: '.', stacked: false, trash: true })),
    ].flatMap(({ entries }) => entries.map(({ url, thumbnailUrl, ...entry }) => entry));
  return { owner, named: await furnish(keeper), state };
}

test.each([
  ['allows one folder', { permissions: [], grants: [{ path: '/*/open', permissions }] }],
  ['hides one folder', { permissions, grants: [{ path: '/*/kept', permissions: [] }] }],
])(
  'a token that %s gets the same replies whether or not the hidden one exists',
  async (_, terms) => {
    const [full, empty] = [
      await workspace({ isFurnished: true }),
      await workspace({ isFurnished: false }),
    ];
    const before = await full.state();
    const transcripts = [];
    for (const { owner } of [full, empty]) {
      const caller = await holderOfToken(server, owner, terms);
      const { asOf } = await unwrap(caller.files.list());
      const lines = await tryEverything(caller, owner, { ...full.named, asOf });
      // Quota usage counts everything.
      transcripts.push(lines.map((line) => line.replace(/"usage":\{.*?\}/, '')));
    }
    expect(transcripts[0]).toEqual(transcripts[1]);
    expect(await full.state()).toEqual(before);
  },
);

test.each([
  ['may only read', { permissions: ['files:read'] }],
  ['may change only its own', { permissions, own: true }],
])('no route changes the files in a folder where a token %s', async (_, grant) => {
  const { owner, named, state } = await workspace({ isFurnished: true });
  const before = await state();
  const grants = [{ path: '/*/kept', ...grant }];
  await tryEverything(await holderOfToken(server, owner, { permissions, grants }), owner, named);
  const theirs = (await state()).filter(({ createdBy }) => createdBy === 'keeper');
  expect(theirs).toEqual(before);
});

test('no route changes a locked file, or its versions in the trash, even for the Owner', async () => {
  const { owner, named } = await workspace({ isFurnished: true });
  const locked = await owner.upload('/year/kept/docs/a.txt');
  await owner.files.trash(locked);
  await owner.files.lock({ id: locked.id, retainUntil: new Date(Date.now() + 1e9) });
  const versions = async () => {
    const { db } = server.deps;
    const file = db.selectFrom('nodes').select(['name', 'parentId']).where('id', '=', locked.id);
    const rows = db.selectFrom('versions').selectAll().where('fileId', '=', locked.id);
    return [await file.execute(), await rows.orderBy('number').execute()];
  };
  const before = await versions();

  // Publishing is allowed, and would split off the trashed version. Folders may move, and so stay.
  const routes = ROUTES.filter(
    (route) => /storage/.test(route) && !/access|rename|move/.test(route),
  );
  const uuids = [named.uuids[0], locked.uuid, locked.id];
  const lines = await transcriptOf(
    owner,
    owner.workspace.id,
    { ...named, uuids, paths: PATHS },
    { routes },
  );
  const aimedAtFile = { ...named, uuids, paths: [] };
  for (const variant of [
    ...VARIANTS.filter(({ action }) => action !== 'access'),
    ...MOVES,
    { routes: ['POST /cdn/storage/rename'] },
  ]) {
    lines.push(...(await transcriptOf(owner, owner.workspace.id, aimedAtFile, variant)));
  }
  expect(await versions()).toEqual(before);
  expect(lines.filter((line) => line.includes(': 423 ')).length).toBeGreaterThan(20);
});
