import type { ConflictPolicy } from './conflicts';
import type { Prompts } from './prompts';

export interface AddOptions {
  /** Where the files go. `/` by default. They follow that folder if it is renamed or moved. */
  folder?: string;
  /** What to do about taken names. By default `version`, which keeps both while Versions is off. */
  onConflict?: ConflictPolicy;
}

export interface BatchOptions extends AddOptions {
  /** The uuid of `folder`, where that is known. */
  parent?: string;
  /** The only types to take. */
  accept?: readonly string[];
  /** Where a widget shows its questions. */
  prompts?: Prompts;
}
