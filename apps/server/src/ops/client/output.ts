import type { CopyOptions, CopyProgress, CopySummary } from '@stowage/api-client/node';
import { SECOND } from '../../base/clock';
import { codeOf } from '../../base/errors';
import { clearProgress, formatSize } from '../commands/terminal';

const REDRAW_INTERVAL = SECOND / 5;

/** The rate is that of the last few seconds, so that a resumed file's head start is soon forgotten. */
const RATE_SAMPLES = 25;

const NAMED_LEFT_OUT = 5;

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** A local name may hold what a terminal would obey, or what would start a line of its own. */
export const printable = (text: string): string =>
  text.replace(
    /\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );

/** A reader such as `head` may leave early, which is no failure. A full disk is one. */
export function onOutputLost(listener: () => void): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (codeOf(error) !== 'EPIPE') process.exitCode = 1;
      listener();
    });
  }
}

/** A terminal gets one line of progress, and a pipe a line for each file. A dry run lists them for both. */
export function listeners({ dryRun = false } = {}): CopyOptions {
  // Lost output is no reason to leave a copy half done.
  onOutputLost(() => {});
  const isListing = dryRun || !process.stdout.isTTY;
  return {
    onProgress: dryRun || !process.stderr.isTTY ? undefined : progressLine(process.stderr),
    onAction({ action, path }) {
      if (isListing) say(`${dryRun ? 'would be ' : ''}${action} ${path}`);
    },
    onProblem({ path, message }) {
      clearProgress();
      console.error(printable(`stowage: ${path}: ${message}`));
    },
  };
}

export function say(text: string): void {
  clearProgress();
  console.log(printable(text));
}

export function progressLine(
  stream: Pick<NodeJS.WriteStream, 'write' | 'columns'>,
  now = Date.now,
) {
  const samples: { at: number; bytes: number }[] = [];
  return ({ files, totalFiles, bytes, totalBytes }: CopyProgress): void => {
    const at = now();
    if (at - (samples.at(-1)?.at ?? 0) < REDRAW_INTERVAL) return;
    if (samples.push({ at, bytes }) > RATE_SAMPLES) samples.shift();
    const [first = { at, bytes }] = samples;
    const rate = (SECOND * (bytes - first.bytes)) / (at - first.at);
    const parts = [
      `${files.toLocaleString('en')} of ${count(totalFiles, 'file')}`,
      `${formatSize(bytes)} of ${formatSize(totalBytes)}`,
    ];
    if (rate > 0)
      parts.push(`${formatSize(rate)}/s`, `${formatTime((totalBytes - bytes) / rate)} left`);
    // A line that wraps could not be redrawn.
    stream.write(`\r\x1b[K${parts.join(', ').slice(0, (stream.columns || 80) - 1)}`);
  };
}

function formatTime(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function sayLeftOut({ leftOut }: Pick<CopySummary, 'leftOut'>): void {
  if (leftOut.length === 0) return;
  const others = leftOut.length - NAMED_LEFT_OUT;
  const names = leftOut.slice(0, NAMED_LEFT_OUT).join(', ');
  say(`Left out, unless you pass --all: ${names}${others > 0 ? ` and ${others} more` : ''}.`);
}
