import { onlyEntryOf, onlyNameOf } from '../model/target';
import { atMostOnce } from '../queries/at-most-once';
import type { Destination, RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';
import { moveTo } from './move';
import type { IfTaken } from './taken-dialog';
import { isAllIn, settleNames } from './taken-names';

export async function paste(context: RunContext, kit: Kit): Promise<void> {
  const { clipboard, folder, folderUuid, setClipboard } = context.browser;
  if (!clipboard) return;
  const { path, uuid } = (context.via === 'menu' && onlyEntryOf(context)) || {
    path: folder,
    uuid: folderUuid,
  };
  const destination = { path, uuid };
  const isMove = clipboard.action === 'move';
  if (isMove && isAllIn(path, clipboard)) return setClipboard(undefined);

  const shares = await settleNames(context, clipboard, destination);
  if (!shares) return;
  for (const [rows, ifTaken] of shares) {
    const send = isMove ? moveTo : copyTo;
    if (!(await send({ ...context, ...rows }, kit, destination, ifTaken))) return;
  }
  if (isMove && context.browser.clipboard === clipboard) setClipboard(undefined);
}

function copyTo(
  context: RunContext,
  { messages, folderName }: Kit,
  { path, uuid }: Destination,
  ifTaken?: IfTaken,
): Promise<boolean> {
  const { client, selection, count } = context;
  const name = onlyNameOf(context);
  const place = { parent: uuid, destination: uuid ? '' : path };
  const bulk = { action: 'copy', selection, ifTaken, ...place } as const;
  const call = atMostOnce(client, JSON.stringify(bulk), (options) =>
    client.files.bulk(bulk, options),
  );
  return followChange(context, call, {
    action: 'copy',
    loading: messages.copying,
    success: (data) => messages.copied(messages.subject(data.count, name), folderName(path)),
    failure: messages.copyFailed(messages.subject(count, name)),
  });
}
