import { expect, test } from 'vitest';
import { Meter } from './meter';

test("the quick histogram reads the same as prom-client's", async () => {
  const [quick, usual] = [new Meter(), new Meter()];
  const observe = quick.quickHistogram('wait_seconds', 'Waits.');
  const histogram = usual.histogram('wait_seconds', 'Waits.');
  for (const seconds of [0, 2 ** -10, 0.25, 0.25, 0.5, 60, 61]) {
    observe(seconds);
    histogram.observe(seconds);
  }
  expect(await quick.registry.metrics()).toBe(await usual.registry.metrics());
});
