import { CdnRequestError, type ErrorCode, failure } from '../result';
import type { CallInput } from '../transport/exchange';
import type { Output, Route } from '../transport/routes';
import type { components } from '../wire.gen';

export type Wire = components['schemas'];

/** Makes one of the basic calls, and throws a `CdnRequestError` if it fails. */
export type SendRequest = <Reply = unknown>(route: Route, input?: object) => Promise<Reply>;

/** For each of these routes, a way to give a full server's reply with the basic calls alone. */
export type EmulatedRoutes = {
  [R in Route]?: (input: Given<CallInput<R>>, request: SendRequest) => Promise<Output<R>>;
};

type Given<Input> = { [Part in keyof Input]-?: NonNullable<Input[Part]> };

export function refusal(status: number, code: ErrorCode, message: string): CdnRequestError {
  return new CdnRequestError(failure(code, message, status));
}

/** A page of a whole list. Its cursor is the next offset. */
export function pageOf<Row>(
  rows: Row[],
  { cursor, offset = 0, limit }: { cursor?: string; offset?: number; limit: number },
) {
  const start = cursor ? Number(cursor) : offset;
  const end = start + limit;
  return { rows: rows.slice(start, end), nextCursor: end < rows.length ? String(end) : null };
}

/** Stands for a time that the server does not give. */
export const UNKNOWN_TIME = new Date(0).toISOString();
