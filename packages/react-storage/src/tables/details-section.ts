import type { Entry, FileEntry } from '@stowage/api-client';
import type { ReactNode } from 'react';

/** One section of the details panel. */
export interface DetailsSection {
  /** Unique in the table. */
  id: string;
  /** The heading of a section of your own. */
  title?: string;
  /** Whether it is shown for an entry. Always, by default. */
  when?(entry: Entry, context: DetailsContext): boolean;
  /** Draws it. It may call hooks. If it throws, only this section is lost. */
  content(entry: Entry, context: DetailsContext): ReactNode;
}

export interface DetailsContext {
  /** False once the entry is in the trash or gone, or if it could not be looked up. */
  isLive: boolean;
  /** A file's versions, newest first, once they have arrived. */
  versions: FileEntry[] | undefined;
  /** Shows another version in the panel or, without one, whichever is the newest. */
  showVersion(version?: FileEntry): void;
}
