/** The entries of `edits` that `base` doesn't have already. Lists are compared by content. */
export function differences<Fields extends object>(edits: Fields, base: object): Partial<Fields> {
  const baseValues = new Map(Object.entries(base));
  const entries = Object.entries(edits).filter(
    ([field, value]) => !isSame(value, baseValues.get(field)),
  );
  return Object.fromEntries(entries) as Partial<Fields>;
}

export function isSame(one: unknown, other: unknown): boolean {
  return Array.isArray(one) ? JSON.stringify(one) === JSON.stringify(other) : Object.is(one, other);
}
