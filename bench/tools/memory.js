import { readFileSync, writeFileSync } from 'node:fs';

/** Starts watching a process. Returns a function that gives its peak since, and its growth, in MB. */
export function watchMemory({ pid }) {
  function megabytes(field) {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    return (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) * 1024) / 1e6;
  }
  // This resets the kernel's record of the peak.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const before = megabytes('VmRSS');
  return () => ({ peak: megabytes('VmHWM'), growth: megabytes('VmHWM') - before });
}
