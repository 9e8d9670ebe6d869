import { hash } from 'node:crypto';

const HALF = 2 ** 20;

/** Every masked number is at least this, and every counter is less. */
const FLOOR = HALF * HALF;

const ROUNDS = [0, 1, 2, 3];

/**
 * Stands for a shared counter's value where the wire needs a number. Without the key, neither the
 * value nor the distance between two can be told. It is a Feistel network, so no two collide.
 */
export function mask(key: string, value: number): number {
  return FLOOR + permute(key, value, ROUNDS);
}

/** Undefined for a number that `mask` never gives. */
export function unmask(key: string, masked: number): number | undefined {
  if (masked < FLOOR || masked >= 2 * FLOOR) return undefined;
  return permute(key, masked - FLOOR, ROUNDS.toReversed());
}

function permute(key: string, value: number, rounds: readonly number[]): number {
  let [left, right] = [Math.floor(value / HALF), value % HALF];
  for (const round of rounds) {
    const noise = Number.parseInt(hash('sha256', `${key} ${round} ${right}`).slice(0, 5), 16);
    [left, right] = [right, left ^ noise];
  }
  return right * HALF + left;
}
