import { DAY } from '../clock';
import type { ChangeTable } from '../db/tables';
import type { Item } from './lookup';
import { type Place, pathOf, trailOf } from './places';
import type { WritableTree } from './tree';

const RETENTION = 30 * DAY;

/** Notes a change, in the change's own transaction. `from` is where a moved item was. */
export async function recordChange(
  tree: WritableTree,
  action: ChangeTable['action'],
  item: Item,
  from?: Place,
): Promise<void> {
  await tree.db
    .insertInto('changes')
    .values({
      workspaceId: tree.workspace.id,
      write: tree.write,
      position: tree.changeCount++,
      subject: tree.actor.subject,
      action,
      kind: item.node.kind,
      uuid: (item.version ?? item.node).id,
      path: pathOf(item),
      trail: idsAlong(item),
      fromPath: from && pathOf(from),
      fromTrail: from && idsAlong(from),
      at: tree.now,
      expiresAt: tree.now + RETENTION,
    })
    .execute();
}

function idsAlong(place: Place): string {
  return trailOf(place)
    .map(({ id }) => id)
    .join('/');
}
