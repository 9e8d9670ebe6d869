/** A new value for a call's `idempotencyKey`. Not `randomUUID`, which only a secure page has. */
export function createIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
