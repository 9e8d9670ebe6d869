import type { EventEmitter } from 'node:events';

/** One answered request for a workspace's file, or one upload. It holds no visitor's address. */
export interface Hit {
  workspaceId: string;
  at: number;
  /** A `preview` is a widget's request to draw a file. It is left out of saved bytes and top files. */
  kind: 'image' | 'file' | 'upload' | 'preview';
  method: string;
  host: string;
  /** The file's path from the top of the workspace or, for a 404, the path asked for. */
  path: string;
  /** The ids of the folders above the file, from the top down. */
  folderIds: readonly string[];
  status: number;
  cache: 'HIT' | 'MISS' | 'BYPASS';
  /** In milliseconds. */
  duration: number;
  /** Bodies alone, without headers or multipart framing. */
  sentBytes: number;
  receivedBytes: number;
  /** The stored size, when what was sent was transformed or minified from it. */
  originalBytes: number | null;
  /** Who uploaded, or whom the URL was signed for. */
  subject?: string;
}

/** A version's bytes have gone to a known subject. */
export interface Download {
  workspaceId: string;
  subject: string;
  /** `viewed` for a preview, or for an image in another size. */
  action: 'downloaded' | 'viewed';
  uuid: string;
  /** From the top of the workspace. */
  path: string;
  /** The ids along that path, joined by slashes. */
  trail: string;
  at: number;
}

/** What to drop from the delivery caches: all versions at or below a node. */
export interface Purge {
  workspaceId: string;
  /** Without one, the variants of all the files that are gone. */
  node?: { id: string; kind: 'file' | 'folder' };
}

/** A request to the API or the console that has ended. */
export interface Answered {
  method: string;
  /** The pattern that it matched, if any. */
  route: string | undefined;
  status: number;
  /** In milliseconds. */
  duration: number;
}

/** Delivery needed a variant that was not in memory. */
export interface Transform {
  queue: string;
  /** `reused` from the disk; `dropped` before its turn, by a full queue or a client that left. */
  outcome: 'reused' | 'made' | 'failed' | 'dropped';
  /** The milliseconds that making it took. */
  duration?: number;
}

/** How features tell each other what has happened, without knowing who listens. */
export type Events = EventEmitter<{
  /**
   * A workspace's files or settings have changed. Emitted after the commit and before the reply and,
   * on other servers, when the news arrives.
   *
   * With a `write` number, only files have changed, and the `changes` table has the path of each one
   * or of a folder above it. Numbers may come twice or out of order. Without one, anything about
   * the workspace may have changed.
   */
  changed: [workspaceId: string, write?: number];
  /** Another server was asked to purge. */
  purged: [purge: Purge];
  /** News from other servers may have been lost, so anything may have changed. */
  missed: [];
  hit: [hit: Hit];
  download: [download: Download];
  answered: [request: Answered];
  /** Each of delivery's requests, even one that concerns no workspace and so is no hit. */
  delivered: [status: number, cache: Hit['cache'], duration: number];
  transformed: [transform: Transform];
  /** `failed` when it will not be tried again. */
  webhookTried: [outcome: 'delivered' | 'retrying' | 'failed'];
}>;
