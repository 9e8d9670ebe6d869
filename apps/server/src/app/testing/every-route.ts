// Aims every route that a token can call at one file or folder after another.
import { unwrap } from '@stowage/api-client';
import { httpCaller } from '../../../../../testing/people';
import { BEARER_NEEDS } from './route-table';

export const TUS = { 'tus-resumable': '1.0.0' };
export const ROUTES = Object.keys(BEARER_NEEDS);
const FILE_ROUTES = ROUTES.filter((route) => !/\/(logs|webhooks|site)\b/.test(route));

export async function holderOfToken(server, owner, request) {
  const customer = await owner.customer(request);
  const authorization = `Bearer ${customer.token}`;
  const send = (url, init) => fetch(url, { ...init, headers: { ...init.headers, authorization } });
  return { ...customer, http: httpCaller(server, send) };
}

/** Gives a customer one of everything, and returns what names each. */
export async function furnish({ upload, files, http }) {
  const [file, trashed] = [await upload('/docs/a.txt'), await upload('/docs/old.txt')];
  await upload('/docs/a.txt');
  await files.trash(await upload('/gone/b.txt'));
  await (await fetch(file.url)).arrayBuffer();
  const selection = { uuids: [trashed.uuid] };
  const { undoId } = await unwrap(files.bulk({ action: 'trash', selection }));
  const { headers } = await http('POST /cdn/storage/tus', undefined, {
    ...TUS,
    'upload-length': 5,
    'upload-metadata': `filename ${btoa('c.txt')}`,
  });
  const folders = [await files.get({ path: '/docs' }), await files.get({ path: '/' })];
  return {
    uuids: [file, trashed, ...folders.map(({ data }) => data)].map(({ uuid }) => uuid),
    undoId,
    asOf: (await files.list()).data.asOf,
    id: headers.get('location').split('/').at(-1),
  };
}

/** One request that fits every route, with each field naming the same thing. */
export function requestFor(route, { uuid, path, undoId, asOf, id, workspaceId }, extra = {}) {
  const selection = uuid ? { uuids: [uuid] } : { listing: { path, search: '.' } };
  const named = uuid ? { uuid } : { path, oldPath: path, paths: [path] };
  const fields = {
    ...{ selection, undoId, action: 'trash', newPath: '/taken', access: 'public', ...named },
    listing: { path, asOf },
    ...{ content: '', version: 1, expiresIn: 60, by: 'bytes', value: '', mode: 'js' },
    ...{ start: '2020-01-01 00:00:00', end: '2040-01-01 00:00:00' },
    ...{ email: 'guest@example.com', user: uuid, name: 'renamed.txt' },
    ...{ id: uuid, decision: 'approve', ...extra },
  };
  const address = route.replace('{id}', route.includes('/tus') ? id : workspaceId);
  if (route.startsWith('GET ')) return [`${address}?${new URLSearchParams(named)}`];
  if (route.endsWith('/entry')) return [address, { id: uuid, tags: ['tag'], metadata: { a: 1 } }];
  if (route.endsWith('/lock')) return [address, { id: uuid, locked: extra.locked ?? false }];
  if (route.includes('/tus')) {
    const metadata = `filename ${btoa('t.txt')},${path ? 'path' : 'parent'} ${btoa(path ?? uuid)}`;
    const headers = route.endsWith('/tus')
      ? { 'upload-length': 0, 'upload-metadata': metadata }
      : { 'upload-offset': 0, 'content-type': 'application/offset+octet-stream' };
    return [address, route.startsWith('PATCH') ? 'x' : undefined, { ...TUS, ...headers }];
  }
  if (!/upload(many)?$|savesettings$/.test(route)) return [address, fields];
  const form = new FormData();
  const batch = { parent: uuid, files: [{ path: `${path ?? ''}/a.txt` }] };
  if (route.endsWith('many')) form.set('data', JSON.stringify(batch));
  else form.set(path ? 'path' : 'parent', path ?? uuid);
  form.set('file', new File(['x'], 'a.txt'));
  return [address, form];
}

/** Every reply to every route, with whatever is random or depends on the time masked. */
export async function transcriptOf(
  { http },
  workspaceId,
  { uuids, paths, ...named },
  { routes = FILE_ROUTES, ...extra } = {},
) {
  const lines = [];
  const names = [...uuids.map((uuid) => ({ uuid })), ...paths.map((path) => ({ path }))];
  for (const route of routes) {
    for (const name of names) {
      const { status, body } = await http(
        ...requestFor(route, { ...named, ...name, workspaceId }, extra),
      );
      // Its rows come in no order.
      if (route.endsWith('/inventory') && status === 200)
        body.sort((a, b) => a.path.localeCompare(b.path));
      const seen = body?.url?.includes('/zip/') ? await zipSize(body.url) : masked(body);
      lines.push(`${route} ${name.path ?? uuids.indexOf(name.uuid)}: ${status} ${seen}`);
    }
  }
  return lines;
}

const zipSize = async (url) => (await (await fetch(url)).arrayBuffer()).byteLength;

function masked(body) {
  const varying = [
    'url',
    'latestUrl',
    'thumbnailUrl',
    'updatedAt',
    'modifiedAt',
    'at',
    'nextCursor',
    'asOf',
    'undoId',
  ];
  return JSON.stringify(body, (key, value) => (varying.includes(key) ? '…' : value)).replace(
    /[0-9a-f]{8}-[0-9a-f-]{27}/g,
    '…',
  );
}
