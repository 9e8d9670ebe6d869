import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE } from '../apps/server/src/base/clock';
import { createCdnClient, unwrap } from '../packages/api-client/src/index';
import { PERMISSIONS } from '../packages/api-client/src/rules';
import { addSecondFactor } from './authenticator';
import { photo } from './images';
import { httpCaller, PASSWORD, visitor, workspaceOwner } from './people';

/** Gives a test server one of everything that it keeps. Returns what `surveyOf` needs to see it all. */
export async function fillWithSamples(server) {
  // In the past, so that looking at it later adds nothing to the traffic of its period.
  server.skip(-DAY);
  const madeAt = server.deps.clock.now();
  const period = { from: madeAt - HOUR, to: madeAt + HOUR };
  const owner = await workspaceOwner(server, 'Sample Owner');
  const { client, files, upload } = owner;
  const picture = new Blob([await photo({ width: 16, height: 12 })]);

  const admin = await owner.addMember('admin', 'Sample Admin');
  await addSecondFactor(server, admin);
  const identity = { issuer: 'https://id.example.com', subject: 'sample', userId: admin.id };
  await server.deps.db.insertInto('identities').values(identity).execute();
  await owner.addMember('member', 'Sample Member');
  await unwrap(client.invitations.create('guest@example.com'));
  await unwrap(client.auth.saveProfile({ name: 'Sample Owner', picture }));
  const { uploadKeys } = await unwrap(
    client.workspaces.saveSettings({
      logo: picture,
      boundDomain: 'assets.example.com',
      allowedDomains: ['*.example.org'],
      cacheAlgorithm: 'LFU',
      uploadKeys: [{ name: 'Inbox', path: '/inbox', allowed: ['txt'] }],
    }),
  );

  await upload('/docs/notes.txt', 'first');
  const notes = await upload('/docs/notes.txt', 'second');
  await unwrap(files.duplicate(notes.uuid));
  await unwrap(files.trash(await upload('/docs/notes.txt', 'third, in the trash')));
  await upload('/docs/résumé 灯泡 #2.txt', '');
  await upload('/old/deep/gone.txt', 'in a trashed folder');
  await unwrap(files.trashFolder('/old'));
  await unwrap(files.create({ path: '/empty', kind: 'folder' }));
  const customer = await owner.customer({ root: '/customers/1' });
  const contract = await customer.upload('/contract.txt', 'private');
  await unwrap(files.annotate({ id: contract.id, tags: ['signed'], metadata: { order: 7 } }));
  await unwrap(files.lock({ id: contract.id, locked: true }));
  const reviewed = await owner.customer({ root: '/customers/1', name: 'Sample', review: true });
  await reviewed.upload('/pending.txt', 'held back');
  const release = await unwrap(client.sites.begin());
  await upload(`${release.path}/index.html`, 'home');
  await unwrap(client.sites.publish(release));
  const link = await unwrap(
    client.shares.create({ id: notes.id, mode: 'view', password: PASSWORD }),
  );
  await (await fetch(notes.url)).text();
  const range = { from: new Date(period.from), to: new Date(period.to) };
  const isRecorded = ({ kind }) => kind === 'file';
  while (!(await unwrap(client.traffic.rawLogs(range))).some(isRecorded)) await sleep(100);

  server.skip(DAY - MINUTE);
  const key = await unwrap(client.apiKeys.create({ name: 'Survey', permissions: PERMISSIONS }));
  return {
    period,
    email: owner.email,
    cookies: [...owner.cookies],
    apiKey: key.secret,
    uploadKey: uploadKeys[0].key,
    shareSecret: link.url.split('/').at(-1),
    token: await owner.mintToken({
      root: '/customers/1',
      grants: [{ path: '/hidden', permissions: [] }],
      expiresIn: 3600,
    }),
    signedPath: pathOf(await unwrap(files.sign({ uuid: contract.uuid, expiresIn: 3600 }))),
  };
}

const pathOf = (url) => url.slice(new URL(url).origin.length);

/** All that the samples' users can see through the API, without what depends on the address. */
export async function surveyOf(server, access) {
  const { period, email, cookies, apiKey, token, signedPath, shareSecret } = access;
  const signedIn = visitor(server);
  for (const [name, value] of cookies) signedIn.cookies.set(name, value);
  const { client } = signedIn;
  const backend = createCdnClient({ baseUrl: server.url, apiKey });
  const customer = createCdnClient({ baseUrl: server.url, getToken: async () => token });
  const range = { from: new Date(period.from), to: new Date(period.to), timeZone: 'UTC' };

  async function download(path) {
    const response = await fetch(server.cdnUrl + path);
    const bytes = Buffer.from(await response.arrayBuffer());
    return `${response.status} ${response.ok ? createHash('sha256').update(bytes).digest('hex') : ''}`;
  }
  async function entriesOf(listing) {
    const entries = [];
    for (const { url, thumbnailUrl, latestUrl, ...entry } of await unwrap(listing)) {
      const bytes = url && (await download(`${pathOf(url)}&download`));
      entries.push({ ...entry, bytes, unsigned: await download(`/${entry.uuid}`) });
    }
    return entries;
  }

  const { body: user } = await signedIn.http('GET /auth/me');
  const workspaces = await unwrap(client.workspaces.list());
  const survey = {
    user,
    signIn: (await visitor(server).client.auth.logIn({ email, password: PASSWORD })).status,
    workspaces,
    members: await unwrap(client.members.list()),
    invitations: (await unwrap(client.invitations.list())).map(({ link, ...rest }) => rest),
    // The survey itself uses a key.
    apiKeys: (await unwrap(client.apiKeys.list())).map(({ lastUsedAt, ...rest }) => rest),
    avatar: await download(`/avatars/${user.profile_id}`),
    logo: await download(`/logos/${workspaces[0].logo}`),
    files: await entriesOf(backend.files.listAll()),
    trash: await entriesOf(backend.files.listAll({ trash: true })),
    customerFiles: await entriesOf(customer.files.listAll()),
    folderSize: (await unwrap(backend.files.get({ path: '/docs' }))).size,
    search: (await unwrap(backend.files.list({ search: 'RÉSUMÉ' }))).entries.map(
      ({ path }) => path,
    ),
    signedUrl: await download(signedPath),
    shared:
      shareSecret &&
      (await unwrap(client.shares.open({ secret: shareSecret, password: PASSWORD }))).entry,
    site: await unwrap(backend.sites.get()),
    changes: (await unwrap(backend.files.changes())).changes,
    // Rows are numbered anew by a restore.
    log: (await unwrap(backend.traffic.rawLogs(range))).map(({ id, ...row }) => row),
    totals: (await unwrap(backend.traffic.series(range))).totals,
    topFiles: await unwrap(backend.traffic.topFiles({ ...range, by: 'bytes' })),
  };
  return JSON.parse(JSON.stringify(survey));
}

/** Uploads with the samples' upload key, which shows that the data can be written to as well. */
export function uploadWithKey(server, { uploadKey }) {
  const form = new FormData();
  form.set('file', new Blob(['dropped']), 'dropped.txt');
  return httpCaller(server)('POST /cdn/upload', form, { 'x-upload-key': uploadKey });
}
