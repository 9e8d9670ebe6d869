import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { fillFolder } from '../../testing/fill-folder';
import { workspaceOwner } from '../../testing/people';
import { interleaved, timed } from '../tools/rounds.js';

export const title =
  'A page in ms, with 500 grants and with none, in a workspace of 1,000,000 files';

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

export async function measure(keep) {
  const server = keep(await startBuiltServer());
  const owner = await workspaceOwner(server);
  for (let n = 0; n < CLIENTS; n++) {
    for (const folder of ['Shared', 'Internal']) {
      await fillFolder(server, owner.workspace.id, `/clients/${n}/${folder}`, FILES_EACH);
    }
  }

  const results = {};
  for (const [name, query] of Object.entries(QUERIES)) {
    const subjects = {};
    for (const [kind, terms] of Object.entries(TOKENS)) {
      const { files } = await owner.customer(terms);
      subjects[kind] = () =>
        timed(async () => {
          if ((await unwrap(files.list(query))).total === 0) throw new Error('Nothing was listed.');
        });
    }
    const { none, ...granted } = await interleaved(query.path ? 41 : 7, subjects);
    results[name] = { none, ...granted, worst: Math.max(...Object.values(granted)) / none };
  }
  return results;
}
