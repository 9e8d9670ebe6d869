import { type Entry, unwrap } from '@stowage/api-client';
import { baseName, joinPath, parentPath } from '@stowage/api-client/rules';
import type { FileClipboard } from '../model/state';
import { onlyEntryOf, type Target, takesAllVersions } from '../model/target';
import { atMostOnce } from '../queries/at-most-once';
import type { Destination, RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';
import { moveTo } from './move';
import { type Answer, askIfTaken, type IfTaken } from './taken-dialog';

/** The most names that one call can look up. */
const MAX_NAMES = 1000;

/** Some of the clipboard's rows, and what becomes of those whose names are taken. */
type Share = [rows: Target, ifTaken?: IfTaken];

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

function isAllIn(folder: string, { selection, entries }: Target): boolean {
  if ('uuids' in selection) return entries.every(({ path }) => parentPath(path) === folder);
  return !selection.listing.search && selection.listing.path === folder;
}

/** Asks about each name that is taken there, and parts the rows by the answers. */
async function settleNames(
  context: RunContext,
  clipboard: FileClipboard,
  destination: Destination,
): Promise<Share[] | undefined> {
  const { entries, count } = clipboard;
  if (isAllIn(destination.path, clipboard)) return [[clipboard, 'keep-both']];

  if (count > Math.min(entries.length, MAX_NAMES)) {
    // The names are not all known here, so one answer must do for whichever are taken.
    const there = await context.client.files.list({ path: destination.path, limit: 1 });
    if (there.ok && there.data.total === 0) return [[clipboard]];
    const answer = await askIfTaken(context, { left: count });
    return answer && [[clipboard, answer.ifTaken]];
  }

  const taken = await findTaken(context, entries, destination);
  const answers = new Map<Entry, IfTaken>();
  let forAll: Answer | undefined;
  for (const entry of taken) {
    const left = taken.length - answers.size;
    const answer = forAll ?? (await askIfTaken(context, { entry, left }));
    if (!answer) return undefined;
    if (answer.isForAll) forAll = answer;
    answers.set(entry, answer.ifTaken);
  }

  // A name that is taken meanwhile, or is among the rows twice, gets a number: nothing is lost.
  return (['keep-both', 'version'] as const).flatMap((ifTaken): Share[] => {
    const rows = entries.filter((entry) => (answers.get(entry) ?? 'keep-both') === ifTaken);
    const selection = { uuids: rows.map(({ uuid }) => uuid), all: takesAllVersions(clipboard) };
    return rows.length > 0 ? [[{ entries: rows, selection, count: rows.length }, ifTaken]] : [];
  });
}

async function findTaken(
  { client }: RunContext,
  entries: readonly Entry[],
  { path, uuid }: Destination,
): Promise<Entry[]> {
  const arriving = entries.filter((entry) => parentPath(entry.path) !== path);
  const paths = arriving.map(({ name }) => joinPath(uuid ? '' : path, name));
  const taken = await unwrap(client.files.existing(paths, { parent: uuid }));
  const names = new Set(taken.map((each) => baseName(each)));
  return arriving.filter(({ name }) => names.has(name));
}

function copyTo(
  context: RunContext,
  { messages }: Kit,
  { path, uuid }: Destination,
  ifTaken?: IfTaken,
): Promise<boolean> {
  const { client, selection, count } = context;
  const name = onlyEntryOf(context)?.name;
  const place = { parent: uuid, destination: uuid ? '' : path };
  const bulk = { action: 'copy', selection, ifTaken, ...place } as const;
  const call = atMostOnce(client, JSON.stringify(bulk), (options) =>
    client.files.bulk(bulk, options),
  );
  return followChange(context, call, {
    action: 'copy',
    loading: messages.copying,
    success: (data) =>
      messages.copied(messages.subject(data.count, name), baseName(path) || messages.home),
    failure: messages.copyFailed(messages.subject(count, name)),
  });
}
