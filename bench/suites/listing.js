import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { fillFolder } from '../../testing/fill-folder';
import { workspaceOwner } from '../../testing/people';
import { interleaved, timed } from '../tools/rounds.js';

export const title =
  "A folder's first page in ms: 1,000 files, and 100,000 in a workspace of 1,000,000";

/** A server of its own, so that its tables are no larger than its one workspace. */
async function workspaceOf(keep, folders, filesInEach) {
  const server = keep(await startBuiltServer());
  const { files, workspace } = await workspaceOwner(server);
  for (let n = 0; n < folders; n++) await fillFolder(server, workspace.id, `/${n}`, filesInEach);
  await fillFolder(server, workspace.id, '/twice', filesInEach, { versionsEach: 2 });
  return (query) => () =>
    timed(async () => {
      const { total } = await unwrap(files.list(query));
      const rows = query.path === '/twice' ? 2 * filesInEach : filesInEach;
      if (total !== rows) throw new Error(`${total} of ${rows} were listed.`);
    });
}

const VIEWS = {
  stacked: { path: '/0', stacked: true },
  unstacked: { path: '/0', stacked: false },
  'unstacked, two versions of every file': { path: '/twice', stacked: false },
};

export async function measure(keep) {
  const [small, large] = [await workspaceOf(keep, 1, 1000), await workspaceOf(keep, 9, 100_000)];
  const results = {};
  for (const [name, view] of Object.entries(VIEWS)) {
    for (const sort of ['name', 'size', 'date']) {
      for (const order of ['asc', 'desc']) {
        const query = { ...view, sort, order };
        const times = await interleaved(21, { small: small(query), large: large(query) });
        results[`${name}: ${sort} ${order}`] = { ...times, ratio: times.large / times.small };
      }
    }
  }
  return results;
}
