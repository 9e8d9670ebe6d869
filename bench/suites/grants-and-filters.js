import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { fillFolder } from '../../testing/fill-folder';
import { workspaceOwner } from '../../testing/people';
import { interleaved, timed } from '../tools/rounds.js';

export const title =
  'A page in ms in 1,000,000 files: with 500 grants against none, and filtered against 1,000 files';

const [CLIENTS, FILES_EACH] = [500, 1000];
const READ = ['files:read'];
const each = (count, grant) => Array.from({ length: count }, (_, n) => grant(n));

const TOKENS = {
  none: { permissions: READ },
  allowing: {
    permissions: [],
    grants: each(500, (n) => ({ path: `/clients/${n}`, permissions: READ })),
  },
  hiding: {
    permissions: READ,
    grants: each(500, (n) => ({ path: `/clients/${n}/Internal`, permissions: [] })),
  },
  patterns: {
    permissions: [],
    grants: [
      ...each(250, (n) => ({ path: `/clients/${n}`, permissions: READ })),
      ...each(250, (n) => ({ path: `/*/*/${n ? `Box ${n}` : 'Shared'}`, permissions: READ })),
    ],
  },
};

const QUERIES = {
  'the 500 clients, by name': { path: '/clients' },
  'the 500 clients, by size': { path: '/clients', sort: 'size' },
  "one client's files": { path: '/clients/7/Shared' },
  'a search in one client': { path: '/clients/7', search: 'file-99' },
  'a search of everything': { search: 'file-999.' },
};

const FILTERS = {
  'a tag': { tag: 'signed' },
  'a key': { meta: { order: 7 } },
  'a tag and a key': { tag: 'signed', meta: { order: 7 } },
};

export async function measure(keep) {
  const large = await fill(keep(await startBuiltServer()), FILES_EACH);
  const small = await fill(keep(await startBuiltServer()), 1);
  return { ...(await measureGrants(large)), ...(await measureFilters(small, large)) };
}

/** Every other one of the first 400 clients has one file that the filters find. */
async function fill(server, filesEach) {
  const owner = await workspaceOwner(server);
  const folders = each(CLIENTS, (n) => [`/clients/${n}/Shared`, `/clients/${n}/Internal`]);
  await fillFolder(server, owner.workspace.id, folders.flat(), filesEach);
  for (let n = 0; n < 400; n += 2) {
    const { id } = await unwrap(owner.files.get({ path: `/clients/${n}/Shared/file-1.txt` }));
    await unwrap(owner.files.annotate({ id, tags: ['signed'], metadata: { order: 7 } }));
  }
  return owner;
}

const listing = (files, query) => () =>
  timed(async () => {
    if ((await unwrap(files.list(query))).total === 0) throw new Error('Nothing was listed.');
  });

async function measureGrants(owner) {
  const results = {};
  for (const [name, query] of Object.entries(QUERIES)) {
    const subjects = {};
    for (const [kind, terms] of Object.entries(TOKENS)) {
      subjects[kind] = listing((await owner.customer(terms)).files, query);
    }
    const { none, ...granted } = await interleaved(query.path ? 41 : 7, subjects);
    results[name] = {
      against: none,
      ...granted,
      ratio: Math.max(...Object.values(granted)) / none,
    };
  }
  return results;
}

async function measureFilters(small, large) {
  const results = {};
  for (const [name, query] of Object.entries(FILTERS)) {
    const subjects = {
      against: listing(small.files, query),
      filtered: listing(large.files, query),
    };
    const { against, filtered } = await interleaved(41, subjects);
    results[name] = { against, filtered, ratio: filtered / against };
  }
  return results;
}
