import { SECOND } from '../../base/clock';
import type { Progress, Report } from '../../base/report';

/** The exit status of a command that did its work and found damage. One that failed has 1. */
export const DAMAGE_FOUND = 2;

const CLEAR_LINE = '\r\x1b[K';

const UNITS = ['B', 'KB', 'MB', 'GB', 'TB', 'PB'];

export function formatSize(bytes: number): string {
  const power = Math.max(0, Math.floor(Math.log2(bytes) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

/** Redraws one line on a terminal. Elsewhere, such as under cron, it adds one every ten seconds. */
export function progressOn(stream: NodeJS.WriteStream): Progress {
  return (task, total, unit) => {
    const format = unit === 'bytes' ? formatSize : (count: number) => count.toLocaleString('en');
    const suffix = unit === 'rows' ? ' rows' : '';
    const write = (text: string) =>
      stream.write(`${stream.isTTY ? CLEAR_LINE : ''}${task}: ${text}`);
    let done = 0;
    let shownAt = Date.now();
    return {
      advance(amount) {
        done += amount;
        if (Date.now() - shownAt < (stream.isTTY ? SECOND / 5 : 10 * SECOND)) return;
        shownAt = Date.now();
        // A running server may have added more since the total was taken.
        const percent = Math.min(100, Math.floor((100 * done) / total));
        write(
          `${format(done)} of ${format(total)}${suffix} (${percent}%)${stream.isTTY ? '' : '\n'}`,
        );
      },
      finish: () => void write(`${format(done)}${suffix}, done\n`),
    };
  };
}

/** Makes way for other text, if a line of progress is being drawn. */
export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Findings go to standard output and progress to standard error, so each can be dropped. */
export function terminalReport(): Report & { problemCount: number } {
  function note(text: string) {
    clearProgress();
    console.log(text);
  }
  const report = {
    problemCount: 0,
    progress: progressOn(process.stderr),
    note,
    problem(text: string) {
      report.problemCount++;
      process.exitCode = DAMAGE_FOUND;
      note(text);
    },
  };
  return report;
}
