import { type ChildProcess, fork } from 'node:child_process';
import { SECOND } from '../base/clock';
import { Refusal } from '../base/errors';
import { WorkQueue } from '../base/work-queue';

export type Language = 'css' | 'js';

export interface Job {
  source: string;
  language: Language;
}

export type Outcome = { code: string } | { problem: string; line?: number };

const MAX_SECONDS = 30;

const queue = new WorkQueue({ capacity: 1, maxWaiting: 16, maxWaitSeconds: MAX_SECONDS });

/** Started by the first job. It never keeps the server from stopping, and ends with it. */
let minifier: ChildProcess | undefined;

/** Refuses, with the line at fault, what doesn't parse. */
export async function minify(source: string, language: Language): Promise<string> {
  const outcome = await queue.run(() => runJob({ source, language }));
  if ('code' in outcome) return outcome.code;
  const { problem, line } = outcome;
  throw new Refusal('minify_failed', line ? `Line ${line}: ${problem}` : problem);
}

function runJob(job: Job): Promise<Outcome> {
  if (!minifier?.connected || minifier.killed) minifier = startMinifier();
  const child = minifier;
  return new Promise((resolve) => {
    function finish(outcome: Outcome) {
      clearTimeout(deadline);
      child.off('message', finish).off('exit', giveUp).off('error', giveUp);
      resolve(outcome);
    }
    function giveUp() {
      child.kill('SIGKILL');
      finish({ problem: 'This is too complex to minify.' });
    }
    const deadline = setTimeout(giveUp, MAX_SECONDS * SECOND);
    child.on('message', finish).on('exit', giveUp).on('error', giveUp).send(job);
  });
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
