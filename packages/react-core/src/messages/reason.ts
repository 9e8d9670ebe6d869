import type { CdnError } from '@stowage/api-client';

/**
 * Why a call failed, for a person. The server starts a complaint about an input with its own name
 * for it, as in `keys.0.path: …`, which means nothing beside a form's label.
 */
export function reasonOf({ code, message }: { code?: string; message: string }): string {
  if (code !== 'invalid_input') return message;
  return /^[\w.]+: (.*?)(?:; [\w.]+: |$)/s.exec(message)?.[1] ?? message;
}

/** The reason to show at one of a form's fields, if that is the one that was refused. */
export function reasonAt(field: string, error: CdnError | undefined): string | undefined {
  return error?.field === field ? reasonOf(error) : undefined;
}
