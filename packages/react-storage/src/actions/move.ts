import { onlyNameOf } from '../model/target';
import type { Destination, RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';
import { askingToPublish } from './publishing';
import type { IfTaken } from './taken-dialog';
import { settleNames } from './taken-names';
import { undoerOf } from './undo';

/**
 * Moves rows into a folder, and says whether it did. It asks about names that are taken there, and
 * before anything private turns public.
 */
export async function moveTo(
  context: RunContext,
  kit: Kit,
  destination: Destination,
  ifTaken?: IfTaken,
): Promise<boolean> {
  const { messages } = kit;
  const name = onlyNameOf(context);
  const folder = kit.folderName(destination.path);
  const words = {
    loading: name ? undefined : messages.moving,
    warning: messages.moveAndPublishWarning(folder),
    confirmLabel: messages.moveAndPublish,
  };
  const answer = await askingToPublish(context, kit, words, (publish) =>
    callMove(context, kit, destination, { publish, ifTaken }),
  );
  if (!answer) return false;

  const { result, id: toastId } = answer;
  if (!result.ok && result.error.code === 'path_taken' && !ifTaken && kit.supports('copy')) {
    if (toastId) context.toast.show({ id: toastId, type: 'info', title: result.error.message });
    return moveAsAnswered(context, kit, destination);
  }
  const subject = messages.subject(result.ok ? result.data.count : context.count, name);
  return followChange(context, result, {
    action: 'move',
    toastId,
    success: messages.moved(subject, folder),
    failure: messages.moveFailed(subject),
    undoOf: ({ undoId }) => undoerOf(context, kit, undoId, messages.movedBack(subject)),
  });
}

async function moveAsAnswered(context: RunContext, kit: Kit, destination: Destination) {
  const shares = await settleNames(context, context, destination);
  for (const [rows, ifTaken = 'keep-both'] of shares ?? []) {
    if (!(await moveTo({ ...context, ...rows }, kit, destination, ifTaken))) return false;
  }
  return shares !== undefined;
}

/** A crumb has only a path. Naming its folder by uuid keeps a move from making that path anew. */
async function callMove(
  { client: { files }, selection }: RunContext,
  { supports }: Kit,
  { path, uuid }: Destination,
  options: { publish: boolean; ifTaken?: IfTaken },
) {
  if (!supports('parent'))
    return files.bulk({ action: 'move', selection, destination: path, ...options });
  const found = uuid ? undefined : await files.get({ path });
  if (found?.ok === false) return found;
  const parent = uuid ?? found?.data.uuid;
  return files.bulk({ action: 'move', selection, parent, destination: '', ...options });
}
