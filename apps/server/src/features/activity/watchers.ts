import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { overloaded } from '../../base/work-queue';
import { listOf } from '../../db/json-tables';
import { parentTrailIn } from '../../tree/change-log';

/** The most that wait on one server. One workspace may have half of them. */
export const MAX_WATCHERS = 10_000;

/** Writes that touch more folders than this wake the whole workspace. */
const MAX_FOLDERS_READ = 1000;

interface Writes {
  first: number;
  last: number;
}

interface Watched {
  /** By the id of their root. */
  listeners: Map<string, Set<() => void>>;
  count: number;
  /** The writes that have been announced and not yet looked at. */
  unread?: Writes;
  /** Those last looked at. On PostgreSQL a server hears of its own writes twice. */
  read?: Writes;
  isReading?: boolean;
}

/**
 * Tells those who wait when a write, on any server, has touched their root. That takes one query,
 * or two, however many they are. They may be told in vain, and never too little.
 */
export class Watchers {
  readonly #workspaces = new Map<string, Watched>();
  #count = 0;

  constructor(private readonly deps: Deps<'db' | 'events'>) {
    deps.events.on('changed', (workspaceId, write) => this.#onChange(workspaceId, write));
    deps.events.on('missed', () => {
      for (const watched of this.#workspaces.values()) wake(watched);
    });
  }

  hasRoomFor({ workspaceId }: Actor): boolean {
    const own = this.#workspaces.get(workspaceId)?.count ?? 0;
    return this.#count < MAX_WATCHERS && own < MAX_WATCHERS / 2;
  }

  /** Returns a function that stops listening. */
  add(actor: Actor, listener: () => void): () => void {
    const { workspaceId, rootId } = actor;
    const watched: Watched = this.#workspaces.get(workspaceId) ?? {
      listeners: new Map(),
      count: 0,
    };
    if (!this.hasRoomFor(actor)) {
      throw overloaded('Too many callers are waiting for changes. Ask again shortly.');
    }
    const listeners = watched.listeners.get(rootId) ?? new Set();
    watched.listeners.set(rootId, listeners.add(listener));
    this.#workspaces.set(workspaceId, watched);
    watched.count++;
    this.#count++;

    return () => {
      listeners.delete(listener);
      if (listeners.size === 0) watched.listeners.delete(rootId);
      if (--watched.count === 0) this.#workspaces.delete(workspaceId);
      this.#count--;
    };
  }

  #onChange(workspaceId: string, write: number | undefined): void {
    const watched = this.#workspaces.get(workspaceId);
    if (!watched) return;
    if (write === undefined) {
      wake(watched);
      return;
    }
    if (watched.read && watched.read.first <= write && write <= watched.read.last) return;
    const { first = write, last = write } = watched.unread ?? {};
    watched.unread = { first: Math.min(first, write), last: Math.max(last, write) };
    if (!watched.isReading) void this.#wakeTouched(workspaceId, watched);
  }

  async #wakeTouched(workspaceId: string, watched: Watched): Promise<void> {
    watched.isReading = true;
    while (watched.unread) {
      const { first, last } = watched.unread;
      [watched.read, watched.unread] = [watched.unread, undefined];
      // Where the database fails, each who waits meets that fault in their own read.
      wake(
        watched,
        await this.#findTouched(workspaceId, watched, first, last).catch(() => undefined),
      );
    }
    watched.isReading = false;
  }

  /**
   * The ids of the folders that these writes changed, of those above any change, and of the roots
   * that they took to the trash. Undefined if there are too many.
   */
  async #findTouched(workspaceId: string, { listeners }: Watched, first: number, last: number) {
    const { db } = this.deps;
    const rows = await db
      .selectFrom('changes')
      .select([
        sql<string>`case kind when 'folder' then trail else ${parentTrailIn(sql.ref('trail'))} end`.as(
          'to',
        ),
        parentTrailIn(sql.ref('fromTrail')).as('from'),
        sql<number>`case when kind = 'folder' and action = 'trashed' then 1 else 0 end`.as(
          'trashesFolder',
        ),
      ])
      .distinct()
      .where('workspaceId', '=', workspaceId)
      .where((eb) => eb.between('write', first, last))
      .limit(MAX_FOLDERS_READ)
      .execute();
    if (rows.length === MAX_FOLDERS_READ) return undefined;
    const touched = new Set(
      rows.flatMap(({ to, from }) => [to, from].flatMap((ids) => ids?.split('/') ?? [])),
    );
    if (!rows.some(({ trashesFolder }) => trashesFolder)) return touched;

    // A change names the folder that was trashed, and none of the roots in it.
    const roots = await db
      .selectFrom('nodes')
      .select('id')
      .where('id', 'in', listOf(db, [...listeners.keys()]))
      .where('batch', '=', 0)
      .execute();
    const live = new Set(roots.map(({ id }) => id));
    return [...listeners.keys()].filter((id) => touched.has(id) || !live.has(id));
  }
}

function wake({ listeners }: Watched, rootIds: Iterable<string> = listeners.keys()): void {
  for (const rootId of rootIds) for (const listener of listeners.get(rootId) ?? []) listener();
}
