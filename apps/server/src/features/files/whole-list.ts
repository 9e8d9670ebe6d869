// A whole tree is listed from one snapshot. A long list is written to a temporary file and sent
// from there, so that it is never in memory, and a slow client holds no connection to the database.
import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Actor } from '../../base/actor';
import { requireRoom } from '../../base/disk-reserve';
import { Refusal } from '../../base/errors';
import { Pool } from '../../db/pool';
import type { Side } from '../../tree/items';
import { findTrashFolders, getByPath } from '../../tree/lookup';
import { parsePath } from '../../tree/paths';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { Turns } from '../../tree/turns';
import { toEntry } from './entries';
import { pagesOfLeaves } from './leaves';

/** A list of up to this many entries is made in memory, and waits for no other. */
const MAX_SHORT = 1000;

/** How many long lists of one workspace may be waiting, being written or being sent. */
const MAX_UNDER_WAY = 32;

const underWay = new Map<string, number>();

// A workspace writes one at a time and the server two, which leaves a connection for other reads.
const turns = new Turns();
const writers = new Pool([1, 2]);

interface List {
  /** About how many rows it has. */
  count: number;
  pages(): AsyncIterable<object[]>;
}

/** Every version of every file below a folder, and each empty folder, as a JSON array. */
export function listEverything(
  deps: ReadDeps,
  actor: Actor,
  { path, side }: { path: string; side: Side },
  signal: AbortSignal,
): Promise<string | Readable> {
  return listWhole(deps, actor, signal, async (tree) => {
    const tops =
      side === 'live'
        ? [await getByPath(tree, path, 'folder')]
        : await findTrashFolders(tree, parsePath(path));
    async function* pages() {
      for (const top of tops) {
        for await (const page of pagesOfLeaves(tree, top, side))
          yield page.map((item) => toEntry(tree, item, side));
      }
    }
    const counts = tops.map(({ node }) =>
      side === 'live' ? node.entryCount - node.trashCount : node.trashCount,
    );
    return { count: counts.reduce((sum, count) => sum + count, 0), pages };
  });
}

/** @param signal Must be aborted once the reply has ended, whether or not it was sent whole. */
export async function listWhole(
  deps: ReadDeps,
  actor: Actor,
  signal: AbortSignal,
  listOf: (tree: Tree) => Promise<List>,
): Promise<string | Readable> {
  const short = await readTree(deps, actor, 'files:read', async (tree) => {
    const list = await listOf(tree);
    return list.count <= MAX_SHORT && text(jsonOf(list, signal));
  });
  if (short) return short;

  admit(actor.workspaceId, signal);
  const endTurn = await turns.take(actor.workspaceId);
  const writer = await writers.borrow();
  try {
    return await readTree(deps, actor, null, async (tree) =>
      spool(deps.config.dataDir, jsonOf(await listOf(tree), signal)),
    );
  } finally {
    writer.release();
    endTurn();
  }
}

function admit(workspaceId: string, signal: AbortSignal): void {
  signal.throwIfAborted();
  const count = underWay.get(workspaceId) ?? 0;
  if (count >= MAX_UNDER_WAY) {
    throw new Refusal(
      'rate_limited',
      `A workspace can have at most ${MAX_UNDER_WAY} whole lists under way. Try again shortly, or use list.`,
      { headers: { 'retry-after': '5' } },
    );
  }
  underWay.set(workspaceId, count + 1);
  signal.addEventListener('abort', () => {
    const left = (underWay.get(workspaceId) ?? 0) - 1;
    if (left > 0) underWay.set(workspaceId, left);
    else underWay.delete(workspaceId);
  });
}

async function* jsonOf(list: List, signal: AbortSignal): AsyncGenerator<string> {
  signal.throwIfAborted();
  let separator = '';
  yield '[';
  for await (const page of list.pages()) {
    signal.throwIfAborted();
    if (page.length === 0) continue;
    yield separator + JSON.stringify(page).slice(1, -1);
    separator = ',';
  }
  yield ']';
}

/** The file loses its name at once, so it is gone when it is closed, or when the server is killed. */
async function spool(directory: string, content: AsyncIterable<string>): Promise<Readable> {
  const path = join(directory, `list-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await rm(path);
    for await (const part of content) {
      await requireRoom(directory, part.length);
      await file.appendFile(part);
    }
    return file.createReadStream({ start: 0 });
  } catch (error) {
    await file.close();
    throw error;
  }
}
