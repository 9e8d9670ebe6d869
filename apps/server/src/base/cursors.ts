import type { z } from 'zod';
import { Refusal } from './errors';
import { type Keyring, seal, unseal } from './secrets';

/** Room for three safe integers, so that a sealed cursor's length tells nothing of their size. */
const SEALED_LENGTH = 56;

/** Makes a position in a list opaque, so that clients don't come to depend on its shape. */
export function encodeCursor(position: unknown): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

export function decodeCursor<Position>(shape: z.ZodType<Position>, cursor: string): Position {
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidCursor();
  }
}

/** For a position in a sequence that callers share, which would tell each how busy the others are. */
export function sealCursor(keys: Keyring, position: readonly number[]): string {
  return seal(keys, JSON.stringify(position).padEnd(SEALED_LENGTH));
}

/** Undefined unless one of these keys sealed it. */
export function unsealCursor<Position>(
  keys: Keyring,
  shape: z.ZodType<Position>,
  cursor: string,
): Position | undefined {
  try {
    return shape.parse(JSON.parse(unseal(keys, cursor)));
  } catch {
    return undefined;
  }
}

export function invalidCursor(): Refusal {
  return new Refusal('invalid_input', 'cursor: Must be the nextCursor of the same query.');
}
