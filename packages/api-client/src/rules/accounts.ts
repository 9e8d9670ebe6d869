export const MIN_PASSWORD_LENGTH = 8;

/** The number of digits in a mailed code. */
export const CODE_LENGTH = 6;

/** An email address as it is stored and compared. */
export function normalizeEmail(typed: string): string {
  return typed.trim().toLowerCase();
}

/** A mailed code without the spaces and hyphens that people type or paste into it. */
export function normalizeCode(typed: string): string {
  return typed.replace(/[\s-]/g, '');
}
