import { PASSWORD } from '../../../../../testing/people';

/** From the least trusted to the most. */
export const CALLERS = ['signed out', 'unverified', 'outsider', 'member', 'admin', 'owner'];

const unique = () => crypto.randomUUID().slice(0, 8);
/** Filled by the test, with one person of each kind. */
export const people = {};

const file = () => people.owner.upload(`/${unique()}/a.txt`);
const byUuid = async () => ({ body: { uuid: (await file()).uuid } });
const byFolder = async () => ({ body: { path: (await file()).path.slice(0, 9) } });
const trashed = (prepare) => async () => {
  const request = await prepare();
  await (request.body.uuid
    ? people.owner.files.trash(request.body)
    : people.owner.files.trashFolder(request.body.path));
  return request;
};
const json = (body) => () => ({ body });
const aMember = (role?) => async () => ({
  body: { user: (await people.owner.addMember(role)).id },
});
const anInvitation = async () => {
  const { invitations } = people.owner.client;
  await invitations.create(`${unique()}@example.com`);
  return { id: (await invitations.list()).data[0].id };
};
const byRoot = async () => ({ body: { root: (await byFolder()).body.path } });
const anErasure = async () => (await people.owner.client.tokens.erase((await byRoot()).body)).data;
/** The test sets `people.receiver`. Each is the workspace's only one, so the limit is never met. */
const aWebhook = (body?) => async () => {
  const { webhooks } = people.owner.client;
  for (const { id } of (await webhooks.list()).data) await webhooks.delete(id);
  return { id: (await webhooks.create({ url: people.receiver.url })).data.id, body };
};
const aRelease = (body?) => async () => ({
  id: (await people.owner.client.sites.begin()).data.number,
  body,
});
async function aPublishedRelease() {
  const { id: number } = await aRelease()();
  await people.owner.client.sites.publish({ number });
  return { body: { number } };
}
function aBatch() {
  const { body } = form('data', '{"files":[{"path":"a.txt"}]}')();
  body.set('file', new Blob(['x']));
  return { body };
}
const form = (name, value) => () => {
  const body = new FormData();
  body.set(name, value);
  return { body };
};

const RANGE = { start: '2026-01-01 00:00:00', end: '2026-01-02 00:00:00' };
const TUS = { 'tus-resumable': '1.0.0' };
const NEW_UPLOAD = { ...TUS, 'upload-metadata': `filename ${btoa('a.txt')}` };
const anUpload = (size, headers?) => async (caller) => {
  const starter = caller.isStranger ? people.owner : caller;
  const created = await starter.http('POST /cdn/storage/tus', undefined, {
    ...NEW_UPLOAD,
    'upload-length': size,
  });
  return { id: created.headers.get('location').split('/').at(-1), headers: { ...TUS, ...headers } };
};

/**
 * Every route: the least trusted caller that it is for, how to make a request that should work,
 * and the status that it then gives if that is not a 2xx.
 */
export const ROUTES = {
  'GET /config': ['signed out'],
  'GET /openapi.json': ['signed out'],
  'OPTIONS /cdn/storage/tus': ['signed out'],
  'GET /cdn/domain': ['signed out', () => ({ query: '?domain=unbound.example.com' }), 404],
  'GET /cdn/storage/zip/{id}': ['signed out', () => ({ id: 'unknown' }), 404],
  'GET /get/invitations/{id}': ['signed out', () => ({ id: 'unknown' }), 404],
  'POST /auth/register': [
    'signed out',
    () => ({
      spare: true,
      body: { name: 'New', email: `${unique()}@example.com`, password: PASSWORD },
    }),
  ],
  'POST /auth/login': [
    'signed out',
    () => ({ spare: true, body: { email: people.outsider.email, password: PASSWORD } }),
  ],
  'POST /shares/open': ['signed out', json({ secret: 'unknown' }), 404],
  'POST /auth/forgot-1': ['signed out', json({ email: 'unknown@example.com' }), 401],
  'POST /auth/forgot-2': ['signed out', json({ otp: '000000' }), 401],
  'POST /auth/forgot-3': ['signed out', json({ newpassword: PASSWORD }), 401],
  'POST /auth/login/code': ['signed out', json({ code: '000000' }), 401],
  'GET /auth/oidc/start': ['signed out', undefined, 404],
  'GET /auth/oidc/callback': ['signed out', undefined, 404],
  // A cookie is no upload key.
  'POST /cdn/upload': ['signed out', form('file', new File(['x'], 'a.txt')), 401],

  'GET /auth/me': ['unverified'],
  'GET /auth/logout': ['unverified', () => ({ spare: true })],
  'GET /auth/verify': ['unverified'],
  'POST /auth/verify': ['unverified', json({ otp: 'wrong' }), 400],
  'POST /auth/password': ['unverified', json({ currentPassword: PASSWORD, newPassword: PASSWORD })],
  'PUT /auth/saveprofile': ['unverified', form('data', '{"name":"Renamed"}')],
  'GET /auth/security': ['unverified'],
  'GET /auth/sessions': ['unverified'],
  'DELETE /auth/sessions/{id}': ['unverified', () => ({ id: 'unknown' }), 404],
  'POST /auth/delete': ['unverified', json({ email: 'another@example.com' }), 400],
  'GET /get/notifications': ['unverified'],
  'POST /notifications/seen': ['unverified'],

  'POST /auth/totp/prepare': ['outsider', json({ password: PASSWORD })],
  'POST /auth/totp/enable': ['outsider', json({ code: 'wrong' }), 400],
  'POST /auth/totp/recovery-codes': ['outsider', json({}), 409],
  'POST /auth/totp/disable': ['outsider', json({}), 409],
  'GET /workspace/get/myworkspaces': ['outsider'],
  'POST /workspace/create': ['outsider', () => ({ body: { name: 'New', path: unique() } })],
  'POST /workspace/acceptinvite': ['outsider', json({ token: 'unknown' }), 404],

  'GET /actor': ['member'],
  'GET /get/user/{id}': ['member', () => ({ id: people.owner.id })],
  'GET /workspace/get/{id}': ['member', () => ({ id: people.owner.workspace.id })],
  'POST /workspace/use': ['member', () => ({ body: { id: people.owner.workspace.id } })],
  'GET /workspace/members': ['member'],
  'GET /workspace/audit': ['member', () => ({ query: '?topic=members' })],
  'POST /workspace/invite': ['member', () => ({ body: { email: `${unique()}@example.com` } })],
  'GET /workspace/invitations': ['member'],
  'POST /cdn/logs/traffic': ['member', json({ ...RANGE, by: 'bytes' })],
  'POST /cdn/logs/traffic/raw': ['member', json({ ...RANGE, by: 'bytes' })],
  'POST /cdn/logs/traffic/page': ['member', json({ ...RANGE, by: 'bytes' })],
  'POST /cdn/logs/traffic/top': ['member', json({ ...RANGE, by: 'bytes' })],
  'POST /cdn/purge': ['member', json({})],
  'GET /cdn/storage/list': ['member'],
  'GET /cdn/storage/entry': ['member', () => ({ query: '?path=/' })],
  'GET /cdn/storage/getdir/false': ['member'],
  'GET /cdn/storage/getdirtrash': ['member'],
  'GET /cdn/storage/changes': ['member'],
  'GET /cdn/storage/activity': ['member'],
  'GET /cdn/storage/versions': ['member', async () => ({ query: `?uuid=${(await file()).uuid}` })],
  'POST /cdn/storage/existing': ['member', json({ paths: ['/a'] })],
  'POST /cdn/storage/sign': [
    'member',
    async () => ({ body: { uuid: (await file()).uuid, expiresIn: 60 } }),
  ],
  'POST /cdn/storage/upload': ['member', form('file', new File(['x'], 'a.txt'))],
  'POST /cdn/storage/uploadmany': ['member', aBatch],
  'GET /cdn/storage/inventory': ['member'],
  'GET /cdn/storage/bytes': ['member', async () => ({ query: `?uuid=${(await file()).uuid}` })],
  'GET /site': ['member'],
  'POST /site/releases': ['member'],
  'POST /site/releases/{id}/reuse': ['member', aRelease({ files: [] })],
  'POST /site/releases/{id}/publish': ['member', aRelease({})],
  'DELETE /site/releases/{id}': ['member', aRelease()],
  'POST /site/rollback': ['member', aPublishedRelease],
  'POST /cdn/storage/createfile': ['member', () => ({ body: { path: unique() } })],
  'POST /cdn/storage/get': ['member', byUuid],
  'PUT /cdn/storage/overwrite': [
    'member',
    async () => ({ body: { path: (await file()).path, version: 1, content: '' } }),
  ],
  'POST /cdn/storage/saveasnew': ['member', json({ path: '/a.txt', content: '' })],
  'PUT /cdn/storage/minify': ['member', json({ value: '', mode: 'js' })],
  'POST /cdn/storage/movesingle': [
    'member',
    async () => ({ body: { uuid: (await file()).uuid, newPath: unique() } }),
  ],
  'POST /cdn/storage/renamefolder': [
    'member',
    async () => ({ body: { oldPath: (await byFolder()).body.path, newPath: unique() } }),
  ],
  'POST /cdn/storage/rename': [
    'member',
    async () => ({ body: { uuid: (await file()).uuid, name: 'b.txt' } }),
  ],
  'GET /cdn/storage/exceptions': [
    'member',
    async () => ({ query: `?uuid=${(await file()).uuid}` }),
  ],
  'PATCH /cdn/storage/entry': [
    'member',
    async () => ({ body: { id: (await file()).id, metadata: { a: 1 } } }),
  ],
  'POST /cdn/storage/review': [
    'member',
    async () => ({ body: { uuid: (await file()).uuid, decision: 'approve' } }),
  ],
  'POST /cdn/storage/duplicate': ['member', byUuid],
  'POST /cdn/storage/promote': ['member', byUuid],
  'POST /cdn/storage/access': [
    'member',
    async () => ({ body: { path: (await file()).path, access: 'private' } }),
  ],
  'POST /cdn/storage/delete': ['member', byUuid],
  'POST /cdn/storage/deletefolder': ['member', byFolder],
  'POST /cdn/storage/restore': ['member', trashed(byUuid)],
  'POST /cdn/storage/restorefolder': ['member', trashed(byFolder)],
  'POST /cdn/storage/permanentdelete': ['member', trashed(byUuid)],
  'POST /cdn/storage/permanentdeletefolder': ['member', trashed(byFolder)],
  'POST /cdn/storage/bulk': [
    'member',
    async () => ({ body: { action: 'trash', selection: { uuids: [(await file()).uuid] } } }),
  ],
  'POST /cdn/storage/arrivals': [
    'member',
    async () => ({ body: { listing: { asOf: (await people.owner.files.list()).data.asOf } } }),
  ],
  'POST /cdn/storage/undo': [
    'member',
    async (caller) => {
      const selection = { uuids: [(await file()).uuid] };
      const { data } = await (caller.files ?? people.owner.files).bulk({
        action: 'trash',
        selection,
      });
      return { body: { undoId: data.undoId } };
    },
  ],
  'POST /cdn/storage/zip': ['member', json({ selection: { listing: {} } })],
  'POST /cdn/storage/tus': ['member', () => ({ headers: { ...NEW_UPLOAD, 'upload-length': 1 } })],
  'HEAD /cdn/storage/tus/{id}': ['member', anUpload(1)],
  'PATCH /cdn/storage/tus/{id}': [
    'member',
    anUpload(1, { 'upload-offset': 0, 'content-type': 'application/offset+octet-stream' }),
  ],
  'POST /cdn/storage/tus/{id}': ['member', anUpload(1, { 'x-http-method-override': 'DELETE' })],
  'DELETE /cdn/storage/tus/{id}': ['member', anUpload(1)],
  'GET /cdn/storage/tus/{id}/entry': ['member', anUpload(0)],
  'GET /cdn/storage/tus/{id}/parts': ['member', anUpload(1)],
  'GET /cdn/storage/uploads': ['member'],
  'GET /shares': ['member'],
  'POST /shares': ['member', async () => ({ body: { id: (await file()).id, mode: 'view' } })],
  'DELETE /shares/{id}': [
    'member',
    async (caller) => {
      const { http } = caller.isStranger ? people.owner : caller;
      return (await http('POST /shares', { id: (await file()).id, mode: 'view' })).body;
    },
  ],
  // For a link's visitor alone.
  'PUT /shares/visitor': [[], json({ name: 'Guest' })],
  // For all but the Owner.
  'POST /workspace/leave': [['member', 'admin'], () => ({ spare: true })],

  'POST /cdn/storage/lock': [
    'admin',
    async () => ({ body: { id: (await file()).id, locked: false } }),
  ],
  'PUT /workspace/savesettings': ['admin', form('data', '{"CacheTime":5}')],
  'POST /workspace/kick': ['admin', aMember()],
  'POST /workspace/checkdomain': ['admin'],
  'POST /workspace/invitations/{id}/resend': ['admin', anInvitation],
  'DELETE /workspace/invitations/{id}': ['admin', anInvitation],
  'POST /embed/revoke': ['admin', json({ subject: 'someone' })],
  'GET /embed/usage': ['admin'],
  'POST /embed/erase': ['admin', byRoot],
  'GET /jobs/{id}': ['admin', anErasure],
  'GET /workspace/webhooks': ['admin'],
  'POST /workspace/webhooks': ['admin', () => aWebhook({ url: people.receiver.url })()],
  'PATCH /workspace/webhooks/{id}': ['admin', aWebhook({ paused: true })],
  'POST /workspace/webhooks/{id}/secret': ['admin', aWebhook()],
  'POST /workspace/webhooks/{id}/test': ['admin', aWebhook()],
  'GET /workspace/webhooks/{id}/deliveries': ['admin', aWebhook()],
  'POST /workspace/webhooks/{id}/deliveries/{deliveryId}/retry': [
    'admin',
    async () => {
      const { id } = await aWebhook()();
      return { id, deliveryId: (await people.owner.client.webhooks.test(id)).data.id };
    },
  ],
  'DELETE /workspace/webhooks/{id}': ['admin', aWebhook()],
  'GET /workspace/apikeys': ['admin'],
  'POST /workspace/apikeys': ['admin', json({ name: 'Key' })],
  'DELETE /workspace/apikeys/{id}': [
    'admin',
    async () => (await people.owner.client.apiKeys.create({ name: 'Key' })).data,
  ],

  'POST /workspace/promote': ['owner', aMember()],
  'POST /workspace/demote': ['owner', aMember('admin')],
  // A hand-over that worked would leave the other routes without their Owner.
  'POST /workspace/handover': [[], () => ({ body: { user: people.owner.id } })],
  // For API keys alone.
  'POST /embed/tokens': [[], json({ subject: 's', root: '/', permissions: ['files:read'] })],
  // Last, since it works.
  'POST /workspace/delete': ['owner', json({ name: 'Test Workspace' })],
};

/** The permission that a key or a token needs for a route. Any route not here refuses them. */
export const BEARER_NEEDS = Object.fromEntries(
  Object.entries({
    nothing: ['GET /actor'],
    'files:read': [
      ...['list', 'entry', 'getdir/false', 'getdirtrash', 'changes', 'versions', 'exceptions'].map(
        storage('GET'),
      ),
      ...['activity', 'inventory', 'bytes'].map(storage('GET')),
      'GET /site',
      ...['existing', 'arrivals', 'sign', 'get', 'zip'].map(storage('POST')),
    ],
    'files:write': [
      ...['upload', 'createfile', 'saveasnew', 'duplicate', 'promote'].map(storage('POST')),
      ...['movesingle', 'rename', 'renamefolder', 'tus', 'tus/{id}'].map(storage('POST')),
      'POST /cdn/storage/uploadmany',
      'POST /site/releases/{id}/reuse',
      ...['overwrite', 'minify'].map(storage('PUT')),
      ...['HEAD', 'PATCH', 'DELETE'].map((method) => `${method} /cdn/storage/tus/{id}`),
      ...['tus/{id}/entry', 'tus/{id}/parts', 'uploads'].map(storage('GET')),
    ],
    'files:delete': ['delete', 'deletefolder', 'restore', 'restorefolder', 'bulk', 'undo'].map(
      storage('POST'),
    ),
    'files:purge': ['permanentdelete', 'permanentdeletefolder'].map(storage('POST')),
    'files:publish': [
      'POST /cdn/storage/access',
      ...['releases', 'releases/{id}/publish', 'rollback'].map((call) => `POST /site/${call}`),
      'DELETE /site/releases/{id}',
    ],
    'files:lock': ['POST /cdn/storage/lock'],
    'files:annotate': ['PATCH /cdn/storage/entry'],
    'files:review': ['POST /cdn/storage/review'],
    'files:share': ['GET /shares', 'POST /shares', 'DELETE /shares/{id}'],
    'files:write settings:manage': ['POST /cdn/purge'],
    'analytics:read': ['', '/raw', '/page', '/top'].map((end) => `POST /cdn/logs/traffic${end}`),
    'members:read': [
      'GET /workspace/members',
      'GET /workspace/invitations',
      'GET /workspace/audit',
    ],
    'members:manage': [
      'POST /workspace/invite',
      'POST /workspace/kick',
      'POST /workspace/invitations/{id}/resend',
      'DELETE /workspace/invitations/{id}',
    ],
    'settings:read': ['GET /workspace/get/{id}'],
    'settings:manage': [
      'PUT /workspace/savesettings',
      'POST /workspace/checkdomain',
      ...Object.keys(ROUTES).filter((route) => route.includes('/webhooks')),
    ],
  }).flatMap(([needs, routes]) => routes.map((route) => [route, needs.split(' ')])),
);

function storage(method) {
  return (call) => `${method} /cdn/storage/${call}`;
}

/** The routes in the server's OpenAPI document, named as they are here. */
export async function documentedRoutes({ http }) {
  const { paths } = (await http('GET /openapi.json')).body;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.slice('/v1'.length).replace(/\{\w+\}/, '{id}')}`,
    ),
  );
}
