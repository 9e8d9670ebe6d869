import { unwrap } from '../../packages/api-client/src/index';
import { fillFolder } from '../../testing/fill-folder';
import { workspaceOwner } from '../../testing/people';
import { besideNeighbour } from './neighbour.js';

const ROWS = 100_000;
const COPIED_ROWS = 10_000;

/** Times each action on a large folder, and the slowest upload of another workspace meanwhile. */
export async function measureBulkActions(server) {
  const { files, workspace } = await workspaceOwner(server);
  const neighbour = await workspaceOwner(server);
  await fillFolder(server, workspace.id, '/big', ROWS);
  await fillFolder(server, workspace.id, '/small', COPIED_ROWS);
  await neighbour.upload('/a.txt');

  const patient = { timeout: 120_000 };
  let undoId;
  async function bulk(action, listing, rest) {
    const { asOf } = await unwrap(files.list({ ...listing, limit: 1 }));
    const selection = { listing: { ...listing, asOf } };
    ({ undoId } = await unwrap(files.bulk({ action, selection, ...rest }, patient)));
  }
  const undo = () => unwrap(files.undo(undoId, patient));
  const trashAll = () => bulk('trash', { path: '/big' });

  /** Each step, and the listing that must have all the rows after it. */
  const [live, trashed] = [{ path: '/big' }, { path: '/big', trash: true }];
  const steps = [
    ['trash a selection', trashAll, trashed],
    ['undo that', undo, live],
    ['trash it again', trashAll, trashed],
    ['restore a selection', () => bulk('restore', trashed), live],
    ['move a selection', () => bulk('move', live, { destination: '/other' }), { path: '/other' }],
    ['undo the move', undo, live],
    ['trash the folder', () => unwrap(files.trashFolder('/big', patient)), trashed],
    ['restore the folder', () => unwrap(files.restoreFolder('/big', patient)), live],
    [
      'move the folder',
      () => unwrap(files.moveFolder({ oldPath: '/big', newPath: '/a/big' }, patient)),
      { path: '/a/big' },
    ],
    [
      `copy ${COPIED_ROWS} rows`,
      () => bulk('copy', { path: '/small' }, { destination: '/copy' }),
      { path: '/copy' },
      COPIED_ROWS,
    ],
  ];

  const results = {};
  const calls = { "neighbour's slowest upload": () => neighbour.upload('/a.txt') };
  for (const [name, work, listing, rows = ROWS] of steps) {
    results[name] = await besideNeighbour(calls, work);
    const { total } = await unwrap(files.list({ ...listing, limit: 1 }));
    if (total !== rows) throw new Error(`After "${name}", ${total} of ${rows} rows are in place.`);
  }
  return results;
}
