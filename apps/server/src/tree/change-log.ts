import { DAY } from '../base/clock';
import { chunksOf } from '../db/chunks';
import { type Item, uuidOf } from './items';
import { lineageOf, type Place, pathOf } from './places';
import type { ChangeTable } from './tables';
import type { WritableTree } from './tree';

const RETENTION = 30 * DAY;

/** `from` is where a moved item was. */
interface ChangedItem extends Item {
  from?: Place;
}

/** Notes what was done to these items, in the transaction that did it. */
export async function recordChanges(
  tree: WritableTree,
  action: ChangeTable['action'],
  items: readonly ChangedItem[],
): Promise<void> {
  for (const chunk of chunksOf(items)) {
    const rows = chunk.map((item) => ({
      workspaceId: tree.workspace.id,
      write: tree.write,
      position: tree.changeCount++,
      subject: tree.actor.subject,
      action,
      kind: item.node.kind,
      uuid: uuidOf(item),
      path: pathOf(item),
      trail: idsAlong(item),
      fromPath: item.from ? pathOf(item.from) : null,
      fromTrail: item.from ? idsAlong(item.from) : null,
      access: item.node.access,
      at: tree.now,
      expiresAt: tree.now + RETENTION,
    }));
    await tree.db.insertInto('changes').values(rows).execute();
  }
}

/** The id of the file or folder that a change's `trail` leads to. */
export function nodeIdOf(trail: string): string {
  return trail.slice(trail.lastIndexOf('/') + 1);
}

function idsAlong(place: Place): string {
  return lineageOf(place)
    .map(({ id }) => id)
    .join('/');
}
