import type { ErrorDetails } from './rules/problems';
import type { components } from './wire.gen';

/** Why a call failed: one of the server's codes, or one of the client's own. */
export type ErrorCode =
  | components['schemas']['Error']['code']
  /** The server could not be reached. */
  | 'network'
  | 'timeout'
  | 'aborted'
  /** `getToken` threw, or gave no token. */
  | 'token_unavailable'
  /** A renewed token was for another subject or root, so the call was not carried on under it. */
  | 'identity_changed'
  /** The file to upload was changed or removed after it had been chosen. */
  | 'file_changed'
  /** In Node, a local file or folder could not be read or written. */
  | 'local_fault'
  /** The server has only the basic calls, and this is not one of them. */
  | 'unsupported'
  /** The reply was not Stowage's: a proxy's error page, say. */
  | 'unexpected_response';

export interface CdnError {
  code: ErrorCode;
  /** Names the cause, in English. */
  message: string;
  /** The input at fault, where there is one. */
  field?: string;
  /** The cause for a program, where the code has several. */
  details?: ErrorDetails;
}

export interface Success<Data> {
  ok: true;
  status: number;
  data: Data;
}

export interface Failure {
  ok: false;
  /** 0 when no reply arrived. */
  status: number;
  error: CdnError;
  /** The milliseconds that the reply's `Retry-After` asks to wait. */
  retryAfter?: number;
}

/** What every call resolves to. No call rejects. */
export type Result<Data = undefined> = Success<Data> | Failure;

export function failure(code: ErrorCode, message: string, status = 0): Failure {
  return { ok: false, status, error: { code, message } };
}

/** A failure as an exception, for code that prefers to throw. */
export class CdnRequestError extends Error implements CdnError {
  override readonly name = 'CdnRequestError';
  readonly code: ErrorCode;
  readonly status: number;
  readonly details?: ErrorDetails;

  constructor({ status, error }: Failure) {
    super(error.message);
    this.code = error.code;
    this.status = status;
    this.details = error.details;
  }
}

/** A call's data. Throws a `CdnRequestError` if the call failed. */
export async function unwrap<Data>(call: Result<Data> | Promise<Result<Data>>): Promise<Data> {
  const result = await call;
  if (result.ok) return result.data;
  throw new CdnRequestError(result);
}
