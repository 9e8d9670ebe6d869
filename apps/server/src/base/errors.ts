import type { ErrorDetails } from '@stowage/api-client/rules';

/** Every error code that the server gives, with its HTTP status. Codes are public API. */
export const STATUS_OF_CODE = {
  invalid_input: 400,
  invalid_path: 400,
  invalid_code: 400,
  no_workspace: 400,
  minify_failed: 400,
  unauthenticated: 401,
  invalid_credentials: 401,
  unknown_email: 401,
  invalid_reset: 401,
  second_factor_required: 401,
  sign_in_expired: 401,
  invalid_token: 401,
  foreign_origin: 401,
  forbidden: 403,
  forgery_suspected: 403,
  unverified: 403,
  wrong_password: 403,
  wrong_address: 403,
  session_too_old: 403,
  password_sign_in_off: 403,
  registration_closed: 403,
  workspace_limit: 403,
  not_found: 404,
  method_not_allowed: 405,
  email_taken: 409,
  path_taken: 409,
  domain_taken: 409,
  already_member: 409,
  owns_workspaces: 409,
  second_factor_on: 409,
  second_factor_off: 409,
  stale_revision: 409,
  root_is_public: 409,
  would_publish: 409,
  changed_since: 409,
  not_pending: 409,
  domain_unproven: 409,
  offset_mismatch: 409,
  stale_etag: 412,
  unsupported_version: 412,
  too_large: 413,
  quota_exceeded: 413,
  type_not_allowed: 415,
  range_not_satisfiable: 416,
  unprocessable_image: 422,
  idempotency_key_reused: 422,
  locked: 423,
  upload_locked: 423,
  rate_limited: 429,
  too_many_requests: 429,
  internal: 500,
  overloaded: 503,
  unavailable: 503,
  disk_full: 507,
} as const;

export type ErrorCode = keyof typeof STATUS_OF_CODE;

interface RefusalOptions extends ErrorOptions {
  headers?: Record<string, string>;
  field?: string;
  details?: ErrorDetails;
}

/** A refusal that the caller may read. Any other error is logged, and answered as `internal`. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** The input at fault, so that a form can show the message beside it. */
  readonly field: string | undefined;
  /** For whatever a person can bring about in a widget, which words it in their language. */
  readonly details: ErrorDetails | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options: RefusalOptions = {},
  ) {
    super(message, options);
    this.status = STATUS_OF_CODE[code];
    this.headers = options.headers ?? {};
    this.field = options.field;
    this.details = options.details;
  }

  toJSON() {
    return { code: this.code, message: this.message, field: this.field, details: this.details };
  }
}

/** How the system, SQLite and PostgreSQL say that a disk, or a user's share of it, is full. */
const FULL_DISK_CODES = new Set(['ENOSPC', 'EDQUOT', 'SQLITE_FULL', '53100']);

/** The code that Node or a database driver has given an error. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (FULL_DISK_CODES.has(codeOf(error))) {
    const message = "The server's disk is full, so this was not saved. Tell its operator.";
    return new Refusal('disk_full', message, { cause: error });
  }
  if (codeOf(error).startsWith('SQLITE_BUSY')) {
    const message = 'Another program is holding the database. Try again shortly.';
    return new Refusal('unavailable', message, { cause: error, headers: { 'retry-after': '2' } });
  }
  return new Refusal('internal', 'The server failed. Its log has the cause.', { cause: error });
}

/** A fault that the operator can mend. The command prints its message as one line, and stops. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
