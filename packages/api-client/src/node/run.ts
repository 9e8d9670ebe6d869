import type { CdnClient } from '../client';
import { withRetries } from '../files/retrying';
import { CdnRequestError, type ErrorCode, failure, type Result, unwrap } from '../result';
import type { Feature } from '../rules/features';
import { can, type Permission } from '../rules/permissions';
import type { CallOptions } from '../transport/call-options';
import { createIdempotencyKey } from '../transport/idempotency-key';

export interface CopyOptions {
  /** Patterns as in `.gitignore`. What they match is neither copied nor deleted. */
  exclude?: string[];
  /** Copies hidden files, secrets and system litter too. */
  all?: boolean;
  /** Ends the copying with the code `aborted`. */
  signal?: AbortSignal;
  /** Called once for each thing that has been done. */
  onAction?: (action: CopyAction) => void;
  /** Called for each file that is passed over. The rest is still copied. */
  onProblem?: (problem: CopyProblem) => void;
  /** Called as bytes travel. */
  onProgress?: (progress: CopyProgress) => void;
}

export interface MirrorOptions extends CopyOptions {
  /** Moves to the trash what the source lacks. An empty source is refused. */
  delete?: boolean;
  /** Reports what it would do, and changes nothing. */
  dryRun?: boolean;
  /** Reads every file. By default, one over 1 MiB with the same size and date counts as unchanged. */
  checksum?: boolean;
}

export interface CopyAction {
  /** `created` is for an empty folder. */
  action: 'copied' | 'created' | 'deleted';
  /** From the folder that is copied. */
  path: string;
}

export interface CopyProblem {
  path: string;
  message: string;
}

/** Of what differs, how much has been dealt with. */
export interface CopyProgress {
  files: number;
  totalFiles: number;
  bytes: number;
  totalBytes: number;
}

export interface CopySummary {
  /** How many files were copied, and their bytes. */
  copied: number;
  bytes: number;
  unchanged: number;
  /** A folder counts as one. */
  deleted: number;
  /** The hidden files, secrets and litter that stayed behind. */
  leftOut: string[];
  /** Unless this is empty, the copy is not whole. */
  problems: CopyProblem[];
}

interface Sized {
  path: string;
  size: number;
}

const NEEDED_FEATURES: Feature[] = ['inventory', 'bytes', 'uploadMany', 'sites', 'tus'];

/** One run of a copy: its calls to the server, and its account of what it has done. */
export class Run {
  readonly summary: CopySummary = {
    ...{ copied: 0, bytes: 0, unchanged: 0, deleted: 0 },
    leftOut: [],
    problems: [],
  };
  readonly #progress: CopyProgress = { files: 0, totalFiles: 0, bytes: 0, totalBytes: 0 };
  /** The bytes that have been counted of each file under way. */
  readonly #counted = new Map<Sized, number>();

  constructor(
    readonly client: CdnClient,
    readonly options: MirrorOptions,
  ) {}

  /** A call's data. Its tries through a passing fault share a key, so that it acts once. */
  call<Data>(call: (options: CallOptions) => Promise<Result<Data>>): Promise<Data> {
    const { signal } = this.options;
    const options = { signal, idempotencyKey: createIdempotencyKey() };
    return unwrap(withRetries(() => call(options), { signal }));
  }

  /** Works through items, several at once. After a failure it begins no more, and throws that. */
  async each<Item>(items: Iterable<Item>, atOnce: number, work: (item: Item) => Promise<unknown>) {
    const queue = [...items].values();
    const failures: unknown[] = [];
    const worker = async () => {
      for (const item of queue) {
        if (failures.length > 0) return;
        this.options.signal?.throwIfAborted();
        await work(item);
      }
    };
    const start = () => worker().catch((error) => failures.push(error));
    await Promise.all(Array.from({ length: atOnce }, start));
    if (failures.length > 0) throw failures[0];
  }

  /** Forgets what has been counted, for a second try that goes over all the files again. */
  startAfresh(): void {
    Object.assign(this.summary, { copied: 0, bytes: 0, unchanged: 0 });
    Object.assign(this.#progress, { files: 0, totalFiles: 0, bytes: 0, totalBytes: 0 });
    this.#counted.clear();
  }

  expect(files: readonly Sized[]): void {
    this.#progress.totalFiles += files.length;
    for (const { size } of files) this.#progress.totalBytes += size;
  }

  /** @param bytes How many of the file's have travelled in all. */
  advance(file: Sized, bytes: number): void {
    this.#progress.bytes += bytes - (this.#counted.get(file) ?? 0);
    this.#counted.set(file, bytes);
    this.options.onProgress?.({ ...this.#progress });
  }

  /** Takes an expected file off what remains, whether or not it was copied. */
  settle(file: Sized): void {
    this.#progress.files++;
    this.advance(file, file.size);
    this.#counted.delete(file);
  }

  copied(file: Sized): void {
    this.summary.copied++;
    this.summary.bytes += file.size;
    this.options.onAction?.({ action: 'copied', path: file.path });
    this.settle(file);
  }

  created(path: string): void {
    this.options.onAction?.({ action: 'created', path });
  }

  deleted(path: string): void {
    this.summary.deleted++;
    this.options.onAction?.({ action: 'deleted', path });
  }

  problem(path: string, message: string): void {
    this.summary.problems.push({ path, message });
    this.options.onProblem?.({ path, message });
  }
}

export function refusal(code: ErrorCode, message: string): CdnRequestError {
  return new CdnRequestError(failure(code, message));
}

export function isLocalFault(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** For a call's `catch`, where it is no fault that there is nothing. */
export function unlessMissing(error: unknown): undefined {
  const code = (error as { code?: string }).code;
  if (code !== 'not_found' && code !== 'ENOENT') throw error;
}

/** Runs a copy, and gives whatever ends it as a failure. */
export async function perform<Data>(
  run: Run,
  permissions: Permission[],
  work: () => Promise<Data>,
): Promise<Result<Data>> {
  try {
    await requireReady(run, permissions);
    return { ok: true, status: 200, data: await work() };
  } catch (error) {
    if (run.options.signal?.aborted) return failure('aborted', 'The call was cancelled.');
    if (error instanceof CdnRequestError) return failure(error.code, error.message, error.status);
    if (isLocalFault(error)) return failure('local_fault', error.message);
    throw error;
  }
}

/** These calls are not retried, so that a wrong address or key is told at once. */
async function requireReady({ client, options: { signal } }: Run, permissions: Permission[]) {
  const { features } = await unwrap(client.config({ signal }));
  if (!NEEDED_FEATURES.every((feature) => features.includes(feature))) {
    const message = `${client.options.baseUrl} is not a Stowage server's origin, or is too old a server.`;
    throw refusal('unsupported', message);
  }
  const actor = await unwrap(client.actor({ signal }));
  const lacking = permissions.find((permission) => !can(actor, permission));
  if (lacking) throw refusal('forbidden', `This needs the "${lacking}" permission.`);
}
