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
  const answers = await askAboutEach(context, taken, destination);
  if (!answers) return undefined;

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

async function askAboutEach(
  context: RunContext,
  taken: readonly Entry[],
  destination: Destination,
) {
  const answers = new Map<Entry, IfTaken>();
  let forAll: IfTaken | undefined;
  let clashes: Promise<Clash | undefined>[] | undefined;
  for (const [index, entry] of taken.entries()) {
    if (forAll && forAll !== 'version') {
      answers.set(entry, forAll);
      continue;
    }
    if (forAll) clashes ??= taken.map((each) => findClash(context, each, destination));
    const clash = await (clashes?.[index] ?? findClash(context, entry, destination));
    if (!clash) continue;
    const answer: Answer | undefined =
      forAll && !clash.isUnchangeable
        ? { ifTaken: forAll, isForAll: true }
        : await askIfTaken(context, { ...clash, left: forAll ? 1 : taken.length - index });
    if (!answer) return undefined;
    if (answer.isForAll) forAll = answer.ifTaken;
    answers.set(entry, answer.ifTaken);
  }
  return answers;
}

interface Clash {
  /** As it is now. The server goes by that name, and not by the one that it was copied under. */
  entry: Entry;
  /** The file that has the name is locked, or someone else's. */
  isUnchangeable: boolean;
}

/** None if the row has been renamed since, to a name that is free. */
async function findClash(
  { client: { files } }: RunContext,
  row: Entry,
  { path }: Destination,
): Promise<Clash | undefined> {
  const now = await files.get({ uuid: row.uuid });
  const entry = now.ok ? now.data : row;
  const there = await files.get({ path: joinPath(path, entry.name) });
  if (!there.ok) return entry.name === row.name ? { entry, isUnchangeable: false } : undefined;
  const isUnchangeable =
    there.data.kind === 'file' && obstacleTo(there.data, 'files:write') !== null;
  return { entry, isUnchangeable };
}
