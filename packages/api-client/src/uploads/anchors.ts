import type { CdnClient } from '../client';
import type { Entry } from '../files/entries';
import { type Result, unwrap } from '../result';
import { joinPath, parentPath, splitPath } from '../rules/paths';

export const LOOKUPS_AT_ONCE = 6;

const PATHS_PER_CALL = 1000;

/** A folder that uploads are tied to by its uuid, so that they follow it wherever it goes. */
export interface Anchor {
  /** Where it was when the files were chosen. */
  path: string;
  /** Without one, the path is the top's. */
  uuid?: string;
}

/** Makes a call, and waits out a cut connection. */
export type Ask = <Data>(
  call: (client: CdnClient) => Promise<Result<Data>>,
) => Promise<Result<Data>>;

/** The rest of a path that lies at or below an anchor. */
export function pathFrom(anchor: Anchor, path: string): string {
  return joinPath(...splitPath(path).slice(splitPath(anchor.path).length));
}

/**
 * For each of these folders at or below `base`, the deepest one on its way that exists. Were a file
 * tied to `base` alone, a private folder below it that is renamed would be made again, in public.
 */
export async function findAnchors(ask: Ask, base: Anchor, folders: readonly string[]) {
  const getFolder = async (by: { uuid: string } | { path: string }) => {
    const entry = await answerTo<Entry>(ask((client) => client.files.get(by)));
    return entry?.kind === 'folder' ? entry : undefined;
  };
  const isWanted = !base.uuid || folders.some((folder) => folder !== base.path);
  const top = isWanted && (await getFolder(base.uuid ? { uuid: base.uuid } : { path: '/' }));
  const anchors = new Map<string, Anchor>();
  if (!top) return anchors;

  const lookups = new Map([[base.path, Promise.resolve<Anchor>({ ...base, uuid: top.uuid })]]);
  const anchorOf = (path: string): Promise<Anchor> => {
    const lookup =
      lookups.get(path) ??
      anchorOf(parentPath(path)).then(async (above) => {
        if (above.path !== parentPath(path)) return above;
        const found = await getFolder({ path: joinPath(top.path, pathFrom(base, path)) });
        return found ? { path, uuid: found.uuid } : above;
      });
    lookups.set(path, lookup);
    return lookup;
  };

  const left = new Set(folders).values();
  async function work() {
    for (const folder of left) anchors.set(folder, await anchorOf(folder));
  }
  await Promise.all(Array.from({ length: LOOKUPS_AT_ONCE }, work));
  return anchors;
}

/** Those of these paths, below `base`, at which there is a file or a folder. */
export async function findTaken(ask: Ask, base: Anchor, paths: readonly string[]) {
  const taken: string[] = [];
  for (let at = 0; at < paths.length; at += PATHS_PER_CALL) {
    const some = paths.slice(at, at + PATHS_PER_CALL).map((path) => pathFrom(base, path));
    const found = await answerTo(ask(({ files }) => files.existing(some, { parent: base.uuid })));
    taken.push(...(found ?? []).map((path) => joinPath(base.path, path)));
  }
  return taken;
}

/**
 * Nothing, where the folder is gone or the caller may only write. An upload is then tried all the
 * same: if it fails, it says why, and stays in the queue for another try.
 */
async function answerTo<Data>(call: Promise<Result<Data>>): Promise<Data | undefined> {
  const result = await call;
  return [400, 403, 404].includes(result.status) ? undefined : unwrap(result);
}
