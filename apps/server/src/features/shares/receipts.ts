// What visitors send through a link: it must fit its maker's limits, and the maker is told of it.
import type { Actor } from '../../base/actor';
import { DAY, MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { requestRun } from '../../jobs/queue';
import type { FileItem } from '../../tree/items';
import { requireAllowedType } from '../../tree/nodes';
import { placeNodes } from '../../tree/places';
import { requireFewFiles, requireRoom } from '../../tree/quota';
import type { WritableTree } from '../../tree/tree';
import { mailReceiptsJob } from './receipt-mail';
import { linkEnded } from './visitor-tokens';

const KEPT_FOR = 30 * DAY;

/** One mail tells of all that arrives within this time. */
const MAIL_DELAY = 2 * MINUTE;

export async function nameVisitor({ db, clock }: Deps<'db' | 'clock'>, actor: Actor, name: string) {
  const { subject, visit } = actor;
  if (visit?.mode !== 'upload') {
    throw new Refusal('forbidden', 'This is for the visitor of a link for uploads.');
  }
  const at = clock.now();
  await db
    .insertInto('receipts')
    .values({ subject, shareId: visit.shareId, name, at, expiresAt: at + DAY })
    .onConflict((conflict) => conflict.column('subject').doUpdateSet({ name }))
    .execute();
}

/** Call it for each upload, in its transaction. It does nothing unless a visitor has sent the file. */
export async function noteReceived(tree: WritableTree, file: FileItem): Promise<void> {
  const { db, actor, now } = tree;
  const { subject, visit } = actor;
  if (!visit) return;

  const { shareId, maker } = visit;
  const root = placeNodes([...tree.root.ancestors, tree.root.node]).get(maker.rootId);
  if (!root) throw linkEnded();
  const asMaker = { ...tree, root, actor: { ...actor, ...maker } };
  requireAllowedType(asMaker, file.node.name);
  requireRoom(asMaker, tree.growth);
  await requireFewFiles(asMaker);

  const { userId } = await db
    .updateTable('shares')
    .set((eb) => ({ received: eb('received', '+', 1) }))
    .where('id', '=', shareId)
    .returning('userId')
    .executeTakeFirstOrThrow(linkEnded);
  const times = { at: now, expiresAt: now + KEPT_FOR };
  const { name } = await db
    .insertInto('receipts')
    .values({ subject, shareId, files: 1, ...times })
    .onConflict((conflict) =>
      conflict
        .column('subject')
        .doUpdateSet((eb) => ({ files: eb('receipts.files', '+', 1), ...times })),
    )
    .returning('name')
    .executeTakeFirstOrThrow();
  if (name) await rememberVisitor(db, actor, name);
  if (userId) await requestRun(db, mailReceiptsJob, shareId, now + MAIL_DELAY);
}

/** For Details and Activity. Anyone can type any name, so it must not pass for a member's. */
async function rememberVisitor(db: Db, { workspaceId, subject, rootId }: Actor, given: string) {
  const name = `${given} (guest)`;
  await db
    .insertInto('subjectNames')
    .values({ workspaceId, subject, rootId, name })
    .onConflict((conflict) => conflict.columns(['workspaceId', 'subject']).doUpdateSet({ name }))
    .execute();
}
