import type { Unit } from '../series/units';

const STEPS = 4;

/** The least that each unit is written to. A smaller step would give two ticks one label. */
const FINEST_STEP: Record<Unit, number> = {
  bytes: 1,
  count: 1,
  milliseconds: 0.01,
  percent: 0.001,
};

/** Round values from zero up to the highest one or beyond. Bytes are round in KB, MB and so on. */
export function valueTicks(highest: number, unit: Unit): number[] {
  const rough = Math.max(highest / STEPS, FINEST_STEP[unit]);
  const step = unit === 'bytes' ? 2 ** Math.ceil(Math.log2(rough)) : roundStep(rough);
  const count = Math.max(1, Math.ceil(highest / step));
  return Array.from({ length: count + 1 }, (_, index) => index * step);
}

function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
}
