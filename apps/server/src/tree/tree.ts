import type { Rights } from '@stowage/api-client/rules';
import type { Actor } from '../base/actor';
import type { Config } from '../base/config';
import type { Db } from '../db/tables';
import type { Node, Place } from './places';
import type { Workspace } from './workspace';

/** A workspace's files as one actor sees them, within one transaction. */
export interface Tree {
  db: Db;
  config: Config;
  actor: Actor;
  workspace: Workspace;
  /** The folder that the actor sees as `/`. Every look-up starts here, or is checked against it. */
  root: Place;
  /** The actor's rights in that folder. */
  rights: Rights;
  now: number;
}

/** A tree, with the bytes that are reserved in it. */
export interface MeteredTree extends Tree {
  reserved: { inWorkspace: number; belowRoot: number };
}

/** An amount of what quotas limit. Entries are versions and folders. */
export interface Usage {
  bytes: number;
  entries: number;
}

/** What new content adds to a folder's tallies. */
export type Addition = Pick<
  Node,
  'bytes' | 'entryCount' | 'folderCount' | 'fileCount' | 'versionCount'
>;

export interface WritableTree extends MeteredTree {
  /** The number of this write in its workspace. What it trashes has this as its batch. */
  write: number;
  /** How many changes it has recorded. */
  changeCount: number;
  /** What it has added so far. There must be room for that when it commits. */
  growth: Usage;
  /** Whether it has made a file or a folder, and not only versions. */
  hasAddedNodes: boolean;
  /** Within `withSummedAdditions`: what is still to be added to each folder, by its id. */
  summedAdditions?: Map<string, Addition>;
  onExposure: OnExposure;
  /** What it has turned public so far. */
  exposures: Exposure[];
}

/** What a write does about content that it would turn public. */
export type OnExposure = 'keep-private' | 'refuse' | 'publish';

export interface Exposure {
  from: Place;
  to: Place;
}
