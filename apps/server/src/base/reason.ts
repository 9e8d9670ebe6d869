/** The innermost cause of an error, in one line. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A host with several addresses fails with one error for each, and no message of its own.
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner ? reasonOf(inner) : error.message.replace(/\s+/g, ' ');
}
