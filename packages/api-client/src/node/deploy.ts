import type { CdnClient } from '../client';
import type { Result } from '../result';
import type { PrunedReleases, ReusedFile } from '../sites';
import { etagOfFile } from './hashing';
import { type LocalFile, type LocalTree, scanSource } from './local-tree';
import { type CopyOptions, type CopySummary, perform, Run, refusal, unlessMissing } from './run';
import { cancelUnfinished, createFolders, isOutOfRoom, sendFiles } from './sending';
import { emptyFoldersOf, exclusionOf, hasFiles, leftOutOf } from './trees';

export interface DeployOptions extends CopyOptions {
  /** How many releases to keep, this one included. 5 by default. */
  keep?: number;
}

export interface Deployment
  extends Pick<CopySummary, 'copied' | 'bytes' | 'unchanged' | 'leftOut'> {
  /** The release's number. */
  number: number;
  /** Null until one is bound. */
  domain: string | null;
  oldReleases: PrunedReleases;
}

const REUSED_AT_ONCE = 500;

/** Makes a release of a local folder, sending only new bytes, and serves it whole or not at all. */
export function deploy(
  client: CdnClient,
  local: string,
  options: DeployOptions = {},
): Promise<Result<Deployment>> {
  const run = new Run(client, options);
  const { sites } = client;
  const { keep, signal } = options;
  return perform(run, ['files:read', 'files:write', 'files:publish'], async () => {
    if (keep !== undefined && !(Number.isInteger(keep) && keep >= 1)) {
      throw refusal('invalid_input', 'keep: Must be a whole number from 1.');
    }
    const { tree, isFile } = await scanSource(local, { isExcluded: exclusionOf(options), signal });
    if (isFile) throw refusal('invalid_input', `${local} is a file. Deploy the site's folder.`);
    for (const entry of tree.entries.values())
      if (entry.kind === 'unusable') run.problem(entry.path, entry.reason);
    requireWhole(run);
    if (!hasFiles(tree)) throw refusal('invalid_input', `${local} has no files to deploy.`);

    const { domain } = await run.call(sites.get);
    const release = await run.call(sites.begin);
    const { number } = release;
    try {
      await fill(run, release, tree).catch(async (error) => {
        if (!isOutOfRoom(error) || !(await discardEarlier(run, number, tree))) throw error;
        run.startAfresh();
        await fill(run, release, tree);
      });
    } catch (error) {
      await sites.discard(number, { timeout: 10_000 });
      throw error;
    }
    const oldReleases = await run.call((call) => sites.publish({ number, keep }, call));
    const { copied, bytes, unchanged } = run.summary;
    const leftOut = leftOutOf(tree, options);
    return { number, domain, copied, bytes, unchanged, leftOut, oldReleases };
  });
}

async function fill(run: Run, { id, number }: { id: string; number: number }, tree: LocalTree) {
  const { client } = run;
  const rows = await run
    .call((options) => client.files.inventory('/releases', options))
    .catch(unlessMissing);
  const uuids = new Map(rows?.map(({ etag, uuid }) => [etag, uuid]));

  const unsent = new Map<string, LocalFile>();
  const reusable: ReusedFile[] = [];
  for (const file of tree.entries.values()) {
    if (file.kind !== 'file') continue;
    const { path, modifiedAt } = file;
    unsent.set(path, file);
    // Builds often give every file one fixed date, so each is read.
    const etag = await etagOfFile(file);
    const uuid = etag && uuids.get(etag);
    if (etag && uuid) reusable.push({ path, uuid, etag, modifiedAt });
  }

  for (let at = 0; at < reusable.length; at += REUSED_AT_ONCE) {
    const files = reusable.slice(at, at + REUSED_AT_ONCE);
    const missing = await run.call((options) => client.sites.reuse({ number, files }, options));
    for (const { path } of files) if (!missing.includes(path)) unsent.delete(path);
    run.summary.unchanged += files.length - missing.length;
  }
  await createFolders(run, id, emptyFoldersOf(tree));
  await sendFiles(run, id, [...unsent.values()]);
  requireWhole(run);
}

/** Takes the room of the deploys that began earlier and have not finished, if the site then fits. Says whether it did. */
async function discardEarlier(run: Run, own: number, tree: LocalTree): Promise<boolean> {
  const { actor, files, sites } = run.client;
  const { limits, usage } = await run.call(actor);
  const published = (await run.call(sites.get)).releases.map(({ number }) => number);
  const rows = await run.call((options) => files.inventory('/releases', options));
  const numberOf = (path: string) => Number(/^([1-9]\d*)(\/|$)/.exec(path)?.[1]);
  const isEarlier = (path: string) => numberOf(path) < own && !published.includes(numberOf(path));

  let needed = usage.bytes;
  for (const { kind, path, size } of rows)
    if (kind === 'file' && (isEarlier(path) || numberOf(path) === own)) needed -= size;
  for (const entry of tree.entries.values()) if (entry.kind === 'file') needed += entry.size;
  if (needed > (limits.quota ?? needed)) return false;

  const top = '/releases/';
  let wereAny = await cancelUnfinished(
    run,
    (path) => path.startsWith(top) && isEarlier(path.slice(top.length)),
  );
  for (const number of new Set(
    rows.filter(({ path }) => isEarlier(path)).map(({ path }) => numberOf(path)),
  )) {
    // The server refuses a folder that is no release.
    const discarded = await sites.discard(number, { signal: run.options.signal });
    wereAny ||= discarded.ok;
  }
  return wereAny;
}

function requireWhole({ summary: { problems } }: Run): void {
  const [first] = problems;
  if (!first) return;
  const others = problems.length > 1 ? ` and ${problems.length - 1} more` : '';
  const missing = `${JSON.stringify(first.path)}${others}`;
  throw refusal('invalid_input', `Nothing was deployed, for want of ${missing}. ${first.message}`);
}
