import {
  type CallOptions,
  type CdnClient,
  createIdempotencyKey,
  type Result,
} from '@stowage/api-client';

/** The last write whose outcome is unknown: it may have been done, and its reply lost. */
const unanswered = new WeakMap<CdnClient, { intent: string; idempotencyKey: string }>();

/** Makes a call that creates something. If the user repeats it after a lost reply, it acts once. */
export async function atMostOnce<Data>(
  client: CdnClient,
  intent: string,
  call: (options: CallOptions) => Promise<Result<Data>>,
): Promise<Result<Data>> {
  const last = unanswered.get(client);
  const idempotencyKey = last?.intent === intent ? last.idempotencyKey : createIdempotencyKey();
  const result = await call({ idempotencyKey });
  const isUnknown = !result.ok && (result.status === 0 || result.status >= 500);
  if (isUnknown) unanswered.set(client, { intent, idempotencyKey });
  else if (last?.intent === intent) unanswered.delete(client);
  return result;
}
