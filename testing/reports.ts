import { checkData } from '../apps/server/src/ops/check/check';

/** Collects what a check, a backup or a restore finds. `onTask` hears of each stage as it begins. */
export function collectingReport(onTask?) {
  const problems = [];
  const notes = [];
  return {
    problems,
    notes,
    problem: (text) => problems.push(text),
    note: (text) => notes.push(text),
    progress(task) {
      onTask?.(task);
      return { advance() {}, finish() {} };
    },
  };
}

/** What `stowage check` would list. */
export async function problemsIn(stores) {
  const report = collectingReport();
  await checkData(stores, report);
  return report.problems;
}
