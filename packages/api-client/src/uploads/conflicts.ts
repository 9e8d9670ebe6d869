import type { IfTaken } from '../files/upload';
import { joinPath } from '../rules/paths';
import type { Arrival, Place } from './arrivals';
import type { QueuedUpload } from './jobs';

/** While Versions is on, `replace` adds a version too. While it is off, `version` keeps both. */
export type ConflictChoice = 'version' | 'replace' | 'keep-both' | 'skip';

/** One choice for all taken paths, or a way to ask for it. No answer calls the whole upload off. */
export type ConflictPolicy =
  | ConflictChoice
  | ((paths: string[]) => ConflictChoice | undefined | Promise<ConflictChoice | undefined>);

export type Settled = Arrival & Pick<QueuedUpload, 'ifTaken' | 'onTaken'>;

interface Circumstances {
  keepsVersions: boolean;
  /** Whether the server can refuse a taken path. */
  canFail: boolean;
  /** The paths that are taken on the server, or by an upload that is on its way. */
  taken: ReadonlySet<string>;
}

export function pathOf({ folder, name }: Place): string {
  return joinPath(folder, name);
}

/** Whether a policy does one thing to every file, so that nobody need know which paths are taken. */
export function isBlanket(policy: ConflictPolicy): policy is 'version' | 'keep-both' {
  return policy === 'version' || policy === 'keep-both';
}

/**
 * Decides, with one question for the batch, what becomes of the files whose paths are taken. The
 * rest go as `fail`, so that a name that is taken while they wait their turn is safe too.
 * Call `end` when they have all been sent, after which a retry asks afresh.
 */
export async function settleConflicts(
  files: readonly Arrival[],
  policy: ConflictPolicy,
  { keepsVersions, canFail, taken }: Circumstances,
): Promise<{ settled: Settled[]; isCalledOff?: boolean; end?(): void }> {
  function ifTakenFor(choice: ConflictChoice | undefined): Exclude<IfTaken, 'fail'> | undefined {
    if (!choice || choice === 'skip') return undefined;
    return choice === 'replace' || (choice === 'version' && keepsVersions)
      ? 'version'
      : 'keep-both';
  }
  if (isBlanket(policy)) {
    return { settled: files.map((file) => ({ ...file, ifTaken: ifTakenFor(policy) })) };
  }

  /** The answer that holds for the batch. Replace is for the files that its question named alone. */
  let standing: ConflictChoice | undefined;
  const choose = async (paths: string[]) => {
    const choice = standing ?? (typeof policy === 'function' ? await policy(paths) : policy);
    if (choice !== 'replace' || keepsVersions) standing = choice;
    return choice;
  };

  const seen = new Set(taken);
  const conflicts = new Set<Arrival>();
  for (const file of files) {
    if (seen.has(pathOf(file))) conflicts.add(file);
    seen.add(pathOf(file));
  }
  const choice =
    conflicts.size > 0 ? await choose([...new Set([...conflicts].map(pathOf))]) : 'skip';
  if (!choice) return { settled: [], isCalledOff: true };

  const chooseLater = gathering(choose);
  const settled = files.flatMap((file): Settled | [] => {
    if (conflicts.has(file))
      return choice === 'skip' ? [] : { ...file, ifTaken: ifTakenFor(choice) };
    if (!canFail) return { ...file, ifTaken: 'keep-both' };
    return { ...file, ifTaken: 'fail', onTaken: () => chooseLater(pathOf(file)).then(ifTakenFor) };
  });
  return {
    settled,
    end() {
      standing = undefined;
    },
  };
}

/** Asks one question at a time. The paths that come up meanwhile make the next one together. */
function gathering<Answer>(ask: (paths: string[]) => Promise<Answer>) {
  let last: Promise<unknown> = Promise.resolve();
  let next: { paths: string[]; answer: Promise<Answer> } | undefined;

  return (path: string): Promise<Answer> => {
    if (!next) {
      const paths: string[] = [];
      const answer = last.then(() => {
        next = undefined;
        return ask(paths);
      });
      last = answer.catch(() => {});
      next = { paths, answer };
    }
    next.paths.push(path);
    return next.answer;
  };
}
