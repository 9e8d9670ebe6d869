import { type Actor, operatorIn } from '../../base/actor';
import type { Db } from '../../db/tables';
import { isPrivateKey } from '../../tree/annotations';
import { nodeIdOf } from '../../tree/change-log';
import type { Item } from '../../tree/items';
import { findByUuids, isVisible } from '../../tree/lookup';
import type { ChangeTable } from '../../tree/tables';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { type Entry, toEntry } from '../files/entries';
import { AT_ONCE } from './schedule';
import type { Message } from './signing';
import type { Delivery, Webhook } from './tables';

const BATCH_SIZE = 100;

export interface DueMessage extends Message {
  delivery: Delivery;
  /** The id of the file or folder that it tells of. */
  nodeId: string;
}

type Change = Pick<
  ChangeTable,
  'action' | 'subject' | 'kind' | 'uuid' | 'path' | 'fromPath' | 'trail'
>;

const NIL_UUID = '00000000-0000-0000-0000-000000000000';

/** What a test sends in place of a change. */
const SAMPLE: Change = {
  action: 'created',
  subject: 'sample',
  kind: 'file',
  uuid: NIL_UUID,
  path: '/sample.txt',
  fromPath: null,
  trail: NIL_UUID,
};

/** The deliveries that a webhook may be sent, now or later, soonest first. */
export function selectPending(db: Db, { id, state }: Webhook, now: number) {
  return db
    .selectFrom('webhookDeliveries')
    .where((eb) => eb.and({ webhookId: id, state: 'pending' }))
    .where('expiresAt', '>', now)
    .$if(state !== 'active', (query) => query.where('dueAt', '=', AT_ONCE))
    .orderBy('dueAt')
    .orderBy('number');
}

/** The next few that are due. Each body is made now, so its entry is as it is now. */
export function readDueMessages(deps: ReadDeps, webhook: Webhook): Promise<DueMessage[]> {
  // It may neither read nor review, so no entry can have a signed URL, or any to held-back bytes.
  const actor: Actor = { ...operatorIn(webhook.workspaceId), permissions: ['files:annotate'] };
  return readTree(deps, actor, null, async (tree) => {
    const { db, now } = tree;
    const due = await selectPending(db, webhook, now)
      .selectAll()
      .where('dueAt', '<=', now)
      .limit(BATCH_SIZE)
      .execute();
    const changes = await changesOf(db, due);
    const uuids = Array.from(changes.values(), ({ uuid }) => uuid);
    const items = await findByUuids(db, uuids);

    return due.map((delivery) => {
      const { trail, ...change } = changes.get(delivery.id) ?? SAMPLE;
      const item = items.get(change.uuid);
      const entry =
        item && isVisible(tree, item, 'live') ? entryFor(tree, webhook, item) : undefined;
      const at = new Date(delivery.createdAt).toISOString();
      const data = { id: nodeIdOf(trail), ...change, at, entry };
      const body = JSON.stringify({ type: delivery.type, timestamp: at, data });
      return { id: delivery.id, body, delivery, nodeId: data.id };
    });
  });
}

/** Deliveries as `d`, each with its change as `c` unless it is a test. */
export function deliveriesWithChanges(db: Db) {
  return db
    .selectFrom('webhookDeliveries as d')
    .leftJoin('changes as c', (join) =>
      join
        .onRef('c.workspaceId', '=', 'd.workspaceId')
        .onRef('c.write', '=', 'd.write')
        .onRef('c.position', '=', 'd.position'),
    );
}

async function changesOf(db: Db, deliveries: readonly Delivery[]): Promise<Map<string, Change>> {
  const ids = deliveries.filter(({ write }) => write !== null).map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const rows = await deliveriesWithChanges(db)
    .select(['d.id', 'action', 'subject', 'kind', 'uuid', 'path', 'fromPath', 'trail'])
    .where('d.id', 'in', ids)
    .$castTo<Change & { id: string }>()
    .execute();
  return new Map(rows.map(({ id, ...change }) => [id, change]));
}

function entryFor(tree: Tree, { seesPrivateKeys }: Webhook, item: Item): Entry {
  const entry = toEntry(tree, item);
  const keys = Object.entries(entry.metadata);
  const metadata = Object.fromEntries(
    keys.filter(([key]) => seesPrivateKeys || !isPrivateKey(key)),
  );
  if (entry.kind === 'folder') return { ...entry, metadata, can: [], canInside: [] };
  const needsSignature = entry.private || tree.workspace.secure;
  return { ...entry, metadata, can: [], ...(needsSignature && { url: null, thumbnailUrl: null }) };
}
