import { SECOND } from '../../base/clock';
import type { Meter } from './meter';

const TICK = 100;

/**
 * prom-client's default metrics can't be stopped, and reset their event-loop delay at each scrape, so
 * that two scrapers would each see half. Returns a function that stops these.
 */
export function measureProcess(meter: Meter): () => void {
  meter.gauge('process_resident_memory_bytes', 'The memory of this process.', [], () => [
    [[], process.memoryUsage.rss()],
  ]);
  meter.total('process_cpu_seconds_total', 'The CPU time of this process.', [], () => {
    const { user, system } = process.cpuUsage();
    return [[[], (user + system) / 1e6]];
  });

  const delays = meter.histogram(
    'event_loop_delay_seconds',
    `How late a timer is that should fire every ${TICK} ms.`,
  );
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    delays.observe(Math.max(0, now - last - TICK) / SECOND);
    last = now;
  }, TICK);
  return () => clearInterval(timer);
}
