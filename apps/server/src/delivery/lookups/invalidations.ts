import { LRUCache } from 'lru-cache';
import { HOUR } from '../../base/clock';
import type { Deps } from '../../base/deps';

/** The most changes that are read at once. Past that, the workspace's older look-ups are dropped. */
export const MAX_CHANGES_READ = 500;

const MAX_PATH_BYTES = 8 * 1024 * 1024;

/** Well within a day, the shortest time for which changes are kept. */
const MAX_UNREAD_AGE = 12 * HOUR;

/** What a look-up found, and when. */
export interface Snapshot {
  workspaceId: string;
  /** Where it found its file, and wherever it had looked before that. */
  paths: readonly string[];
  /** The value of `Invalidations.epoch` when the look-up began. */
  epoch: number;
  /** The workspace's last write at which it is known to be right. */
  write: number;
}

/** How far one workspace's changes are known, in write numbers. */
interface Progress {
  announced: number;
  read: number;
  /** The paths that changed in this write or before it may not be remembered. */
  forgotten: number;
  /** When the oldest write that has not been read was announced. */
  unreadSince: number;
  reading?: Promise<void>;
}

/**
 * Tells whether a look-up is still right. A write invalidates those at or below the paths that it changed,
 * and a change of settings all of its workspace's. Changes are read only when a request needs them.
 */
export class Invalidations {
  #epoch = 0;
  /** By workspace, the epoch that began with its last change of settings. */
  readonly #resets = new Map<string, number>();
  /** The epoch that began when news from other servers was last missed. */
  #resetOfAll = 0;
  readonly #progress = new Map<string, Progress>();
  /** By workspace id and path, the last write that changed what is there. */
  readonly #changed = new LRUCache<string, { write: number; progress: Progress }>({
    maxSize: MAX_PATH_BYTES,
    sizeCalculation: (_, key) => 128 + 2 * key.length,
    noDisposeOnSet: true,
    dispose: ({ write, progress }) => forget(progress, write),
  });

  constructor(private readonly deps: Deps<'db' | 'clock' | 'events' | 'peers'>) {
    deps.events.on('changed', (workspaceId, write) => {
      if (write === undefined) this.#resets.set(workspaceId, ++this.#epoch);
      else this.#announce(workspaceId, write);
    });
    deps.events.on('missed', () => {
      this.#resetOfAll = ++this.#epoch;
      // A database that has failed over may use the same write numbers again.
      this.#progress.clear();
      this.#changed.clear();
    });
  }

  get epoch(): number {
    return this.#epoch;
  }

  /** False too where only the database can tell. */
  isCurrent(snapshot: Snapshot): boolean {
    const progress = this.#progress.get(snapshot.workspaceId);
    return this.#holdsThrough(snapshot, progress, progress?.announced ?? 0);
  }

  /** Reads the writes announced before this call, and no later ones, so that it can't wait for ever. */
  async verify(snapshot: Snapshot): Promise<boolean> {
    const progress = this.#progress.get(snapshot.workspaceId);
    const announced = progress?.announced ?? 0;
    while (progress && progress.read < announced) {
      progress.reading ??= this.#readChanges(snapshot.workspaceId, progress).finally(() => {
        progress.reading = undefined;
      });
      await progress.reading;
    }
    return this.#holdsThrough(snapshot, progress, announced);
  }

  #holdsThrough(snapshot: Snapshot, progress: Progress | undefined, write: number): boolean {
    const { workspaceId, epoch } = snapshot;
    const lastReset = Math.max(this.#resets.get(workspaceId) ?? 0, this.#resetOfAll);
    if (epoch < lastReset || !this.deps.peers.isUpToDate()) return false;
    if (!progress || snapshot.write >= write) return true;
    if (progress.read < write || snapshot.write < progress.forgotten) return false;

    for (const path of withAncestors(snapshot.paths)) {
      if ((this.#changed.peek(workspaceId + path)?.write ?? 0) > snapshot.write) return false;
    }
    snapshot.write = progress.read;
    return true;
  }

  #announce(workspaceId: string, write: number): void {
    const before = write - 1;
    const progress = this.#progress.get(workspaceId) ?? {
      announced: before,
      read: before,
      forgotten: before,
      unreadSince: 0,
    };
    this.#progress.set(workspaceId, progress);
    if (progress.read === progress.announced) progress.unreadSince = this.deps.clock.now();
    progress.announced = Math.max(progress.announced, write);
  }

  async #readChanges(workspaceId: string, progress: Progress): Promise<void> {
    const { db, clock } = this.deps;
    const { announced, read, unreadSince } = progress;
    const startedAt = clock.now();
    const changes = await db
      .selectFrom('changes')
      .select(['write', 'path', 'fromPath'])
      .where('workspaceId', '=', workspaceId)
      .where((eb) => eb.between('write', read + 1, announced))
      .orderBy('write', 'desc')
      .limit(MAX_CHANGES_READ)
      .execute();

    const mayHaveExpired = startedAt - unreadSince > MAX_UNREAD_AGE;
    if (mayHaveExpired) forget(progress, announced);
    // With the limit reached, the oldest write that was read may have been read only in part.
    forget(progress, changes[MAX_CHANGES_READ - 1]?.write ?? 0);

    // After `missed`, these must not overwrite what a later read has found.
    const isSuperseded = this.#progress.get(workspaceId) !== progress;
    for (const { write, path, fromPath } of isSuperseded ? [] : changes.reverse()) {
      this.#changed.set(workspaceId + path, { write, progress });
      if (fromPath) this.#changed.set(workspaceId + fromPath, { write, progress });
    }
    progress.read = announced;
    progress.unreadSince = startedAt;
  }
}

function forget(progress: Progress, write: number): void {
  progress.forgotten = Math.max(progress.forgotten, write);
}

function* withAncestors(paths: readonly string[]): Iterable<string> {
  for (const path of paths) {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1))
      yield path.slice(0, end);
  }
  yield '/';
}
