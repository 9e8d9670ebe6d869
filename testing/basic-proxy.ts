import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const fields = (text) => Object.fromEntries(text.split(' ').map((name) => [name, true]));

const WORKSPACE = fields(
  'id name path logo users owner admins MaxMemory storage MaxStorage CacheTime CacheAlgo BrowserCache bindedDomain secure devMode domains autoOptimizeOnFly autoOptimizeUpload autoMinify versions keys',
);
const FILE = fields('uuid path name size version');
const PERIOD = { 'Time Period': true };
const SERIES = {
  logs: {
    ...PERIOD,
    ...fields('Outgoing Incoming Uploads'),
    'Average Time': true,
    'Saved Bytes': true,
    'Image Operations': true,
  },
  memories: { ...PERIOD, 'Average Memory Usage': true, 'Average Max Memory': true },
};

/** The basic calls: the fields that each takes, and those of its reply if it has one. */
const CALLS = {
  'GET /auth/me': ['', fields('id name email profile_id verified workspace maxworkspaces')],
  'PUT /auth/saveprofile': ['profile data'],
  'GET /auth/logout': [''],
  'GET /auth/verify': [''],
  'POST /auth/verify': ['otp'],
  'POST /auth/login': ['email password'],
  'POST /auth/register': ['name email password'],
  'POST /auth/forgot-1': ['email'],
  'POST /auth/forgot-2': ['otp'],
  'POST /auth/forgot-3': ['newpassword'],
  'GET /get/user/*': ['', fields('name email profile_id')],
  'GET /get/notifications': ['', fields('from message method seen')],
  'GET /get/invitations/*': [
    '',
    { invite: {}, workspace: { name: true }, inviter: { name: true } },
  ],
  'GET /workspace/get/*': ['', WORKSPACE],
  'POST /workspace/use': ['id'],
  'POST /workspace/create': ['name path'],
  'PUT /workspace/savesettings': ['logo data'],
  'POST /workspace/invite': ['email'],
  'POST /workspace/kick': ['user'],
  'POST /workspace/promote': ['user'],
  'POST /workspace/demote': ['user'],
  'POST /workspace/acceptinvite': ['token'],
  'POST /cdn/logs/traffic': ['start end', SERIES],
  'POST /cdn/logs/traffic/raw': [
    'start end',
    fields(
      'id date method path optimized host time sentBytes recievedBytes beforeOptimized afterOptimized',
    ),
  ],
  'GET /cdn/storage/getdir/false': ['', FILE],
  'GET /cdn/storage/getdirtrash': ['', FILE],
  'POST /cdn/storage/createfile': ['path'],
  'POST /cdn/storage/upload': ['file path'],
  'POST /cdn/storage/get': ['uuid', fields('data path version')],
  'PUT /cdn/storage/minify': ['value mode', { minified: true }],
  'PUT /cdn/storage/overwrite': ['path content version'],
  'POST /cdn/storage/saveasnew': ['path content'],
  'POST /cdn/storage/movesingle': ['uuid newPath'],
  'POST /cdn/storage/renamefolder': ['oldPath newPath'],
  'POST /cdn/storage/duplicate': ['uuid'],
  'POST /cdn/storage/delete': ['uuid'],
  'POST /cdn/storage/deletefolder': ['path'],
  'POST /cdn/storage/permanentdelete': ['uuid'],
  'POST /cdn/storage/permanentdeletefolder': ['path'],
  'POST /cdn/storage/restore': ['uuid'],
  'POST /cdn/storage/restorefolder': ['path'],
};

const PASSED_HEADERS = [
  'cookie',
  'authorization',
  'content-type',
  'x-xsrf-token',
  'x-forwarded-for',
];

/**
 * The real server, seen through a proxy that passes only the basic calls and their fields. It
 * lists in `refused` each other call, or field of a request, that it was sent.
 */
export async function startBasicProxy(server) {
  const refused = [];

  async function answer(request) {
    const { method, url } = request;
    if (!url.startsWith('/v1/')) return consolePage(server, url);
    const route = `${method} ${url.slice('/v1'.length).replace(/\?.*/, '')}`;
    const call = CALLS[route] ?? CALLS[route.replace(/[^/]+$/, '*')];
    const body = method === 'GET' ? undefined : await buffer(request);
    const headers = Object.entries(request.headers).filter(([it]) => PASSED_HEADERS.includes(it));
    const [takes, gives] = call ?? [];
    const extra = call && (await fieldsIn(body, headers)).find((it) => !fields(takes)[it]);
    if (!call || extra) {
      refused.push(extra ? `${route} with ${extra}` : route);
      return new Response('Not Found', { status: extra ? 400 : 404 });
    }

    const reply = await fetch(server.url + url, { method, headers, body });
    const kept = reply.ok ? gives : { message: true };
    return new Response(kept ? JSON.stringify(pick(await reply.json(), kept)) : 'OK', {
      status: reply.status,
      headers: reply.headers.getSetCookie().map((cookie) => ['set-cookie', cookie]),
    });
  }

  const proxy = createServer(async (request, response) => {
    const reply = await answer(request).catch(() => new Response('', { status: 502 }));
    response.writeHead(reply.status, [...reply.headers].flat());
    response.end(Buffer.from(await reply.arrayBuffer()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    ...server,
    dataDir: server.dataDir,
    url: `http://localhost:${proxy.address().port}`,
    refused,
    stop: () => proxy.close().closeAllConnections(),
  };
}

async function fieldsIn(body, headers) {
  if (!body?.length) return [];
  const content = new Response(body, { headers });
  const isForm = content.headers.get('content-type').startsWith('multipart/');
  return isForm ? [...(await content.formData()).keys()] : Object.keys(await content.json());
}

function pick(value, kept) {
  if (kept === true) return value;
  if (Array.isArray(value)) return value.map((item) => pick(item, kept));
  return Object.fromEntries(
    Object.entries(kept).map(([name, of]) => [name, pick(value[name], of)]),
  );
}

/** The console's own files, with the tag that names the delivery origin. */
async function consolePage(server, path) {
  const reply = await fetch(server.url + path);
  const headers = { 'content-type': reply.headers.get('content-type') };
  if (!headers['content-type'].startsWith('text/html'))
    return new Response(reply.body, { headers });
  const tag = `<meta name="stowage-cdn-url" content="${server.cdnUrl}">`;
  return new Response((await reply.text()).replace('<head>', `<head>${tag}`), { headers });
}
