import { type Entry, unwrap } from '@stowage/api-client';
import { baseName, joinPath, obstacleTo, parentPath } from '@stowage/api-client/rules';
import { isDeep } from '../model/listing';
import { type Target, takesAllVersions } from '../model/target';
import type { Destination, RunContext } from '../tables/file-action';
import { type Answer, askIfTaken, type IfTaken } from './taken-dialog';

/** The most names that one call can look up. */
const MAX_NAMES = 1000;

/** Some of the rows, and what becomes of those whose names are taken. */
type Share = [rows: Target, ifTaken?: IfTaken];

export function isAllIn(folder: string, { selection, entries }: Target): boolean {
  if ('uuids' in selection) return entries.every(({ path }) => parentPath(path) === folder);
  return !isDeep(selection.listing) && selection.listing.path === folder;
}

/** Asks about each name that is taken there, and parts the rows by the answers. */
export async function settleNames(
  context: RunContext,
  arriving: Target,
  destination: Destination,
): Promise<Share[] | undefined> {
  const { entries, count } = arriving;
  if (isAllIn(destination.path, arriving)) return [[arriving, 'keep-both']];

  if (count > Math.min(entries.length, MAX_NAMES)) {
    // The names are not all known here, so one answer must do for whichever are taken.
    const there = await context.client.files.list({ path: destination.path, limit: 1 });
    if (there.ok && there.data.total === 0) return [[arriving]];
    const answer = await askIfTaken(context, { left: count });
    return answer && [[arriving, answer.ifTaken]];
  }

  const taken = await findTaken(context, entries, destination);
  const answers = new Map<Entry, IfTaken>();
  let forAll: Answer | undefined;
  for (const entry of taken) {
    const left = taken.length - answers.size;
    const answer =
      forAll ??
      (await askIfTaken(context, {
        entry,
        left,
        isUnchangeable: await isUnchangeable(context, entry, destination),
      }));
    if (!answer) return undefined;
    if (answer.isForAll) forAll = answer;
    answers.set(entry, answer.ifTaken);
  }

  // A name that is taken meanwhile, or is among the rows twice, gets a number: nothing is lost.
  return (['keep-both', 'version'] as const).flatMap((ifTaken): Share[] => {
    const rows = entries.filter((entry) => (answers.get(entry) ?? 'keep-both') === ifTaken);
    const selection = { uuids: rows.map(({ uuid }) => uuid), all: takesAllVersions(arriving) };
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

/** Whether the file that has a row's name there is locked, or someone else's. */
async function isUnchangeable({ client }: RunContext, { name }: Entry, { path }: Destination) {
  const there = await client.files.get({ path: joinPath(path, name) });
  return there.ok && there.data.kind === 'file' && obstacleTo(there.data, 'files:write') !== null;
}
