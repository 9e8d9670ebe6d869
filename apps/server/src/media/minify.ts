import { type ChildProcess, fork } from 'node:child_process';
import { SECOND } from '../base/clock';
import { Refusal } from '../base/errors';
import { type Requester, WorkQueue } from '../base/work-queue';

export type Language = 'css' | 'js';

export interface Job {
  source: string;
  language: Language;
}

export type Outcome = { code: string } | { problem: string; line?: number };

const MAX_SECONDS = 30;

/** Minifies one text at a time, in a process of its own. */
export class Minifier {
  readonly #queue = new WorkQueue({ capacity: 1, maxWaiting: 16, maxWaitSeconds: MAX_SECONDS });
  /** Started by the first job. It never keeps the server from stopping, and ends with it. */
  #child: ChildProcess | undefined;

  /** Refuses, with the line at fault, what doesn't parse. The signal also stops a job that has begun. */
  async minify(source: string, language: Language, requester: Requester = {}): Promise<string> {
    const { signal } = requester;
    const outcome = await this.#queue.run(() => this.#run({ source, language }, signal), requester);
    signal?.throwIfAborted();
    if ('code' in outcome) return outcome.code;
    const { problem, line } = outcome;
    throw new Refusal('minify_failed', line ? `Line ${line}: ${problem}` : problem);
  }

  #run(job: Job, signal?: AbortSignal): Promise<Outcome> {
    if (!this.#child?.connected || this.#child.killed) this.#child = startMinifier();
    const child = this.#child;
    return new Promise((resolve) => {
      function finish(outcome: Outcome) {
        clearTimeout(deadline);
        signal?.removeEventListener('abort', giveUp);
        child.off('message', finish).off('exit', giveUp).off('error', giveUp);
        resolve(outcome);
      }
      function giveUp() {
        child.kill('SIGKILL');
        finish({ problem: 'This is too complex to minify.' });
      }
      const deadline = setTimeout(giveUp, MAX_SECONDS * SECOND);
      signal?.addEventListener('abort', giveUp);
      child.on('message', finish).on('exit', giveUp).on('error', giveUp).send(job);
    });
  }
}

function startMinifier(): ChildProcess {
  const child = fork(new URL('./minify-process.js', import.meta.url), {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.unref();
  child.channel?.unref();
  // A write can still fail after its job has been given up.
  return child.on('error', () => child.kill('SIGKILL'));
}
