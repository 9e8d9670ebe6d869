import { unwrap } from '@stowage/api-client';
import { Webhook } from 'standardwebhooks';
import { onTestFinished, vi } from 'vitest';
import { startReceiver } from '../../../../../../testing/webhook-receiver';
import { wakeAllJob } from '../waking';

/** A new endpoint, and a webhook that leads to it. */
export async function subscribe({ client }, options = {}) {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const webhook = await unwrap(client.webhooks.create({ url: receiver.url, ...options }));
  const history = async (query?) =>
    (await unwrap(client.webhooks.deliveries(webhook.id, query))).deliveries;
  return { receiver, webhook, history };
}

/** Resolves once all that is due has been tried. */
export async function deliverAll({ deps }) {
  await wakeAllJob.runSlice(deps, { id: '', signal: new AbortController().signal });
  await deps.jobs.drain();
}

export const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

/** For a server whose clock has been moved: the library refuses a time that is far from its own. */
export function verifyWhenSent(secret, request) {
  const now = vi.spyOn(Date, 'now').mockReturnValue(request.headers['webhook-timestamp'] * 1000);
  try {
    return verify(secret, request);
  } finally {
    now.mockRestore();
  }
}
