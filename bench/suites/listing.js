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
  return (query) => () =>
    timed(async () => {
      const { total } = await unwrap(files.list({ path: '/0', ...query }));
      if (total !== filesInEach) throw new Error(`${total} of ${filesInEach} were listed.`);
    });
}

export async function measure(keep) {
  const [small, large] = [await workspaceOf(keep, 1, 1000), await workspaceOf(keep, 10, 100_000)];
  const results = {};
  for (const stacked of [true, false]) {
    for (const sort of ['name', 'size', 'date']) {
      for (const order of ['asc', 'desc']) {
        const query = { sort, order, stacked };
        const times = await interleaved(21, { small: small(query), large: large(query) });
        const name = `${sort} ${order}${stacked ? '' : ', unstacked'}`;
        results[name] = { ...times, ratio: times.large / times.small };
      }
    }
  }
  return results;
}
