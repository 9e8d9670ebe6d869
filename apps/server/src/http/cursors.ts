import type { z } from 'zod';
import { Refusal } from '../errors';

/** Makes a position in a list opaque, so that clients don't come to depend on its shape. */
export function encodeCursor(position: unknown): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

export function decodeCursor<Position>(shape: z.ZodType<Position>, cursor: string): Position {
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Refusal('invalid_input', 'cursor: Must be the nextCursor of the same query.');
  }
}
