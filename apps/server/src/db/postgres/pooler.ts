import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { SECOND } from '../../base/clock';
import { StartupError } from '../../base/errors';
import { Client } from './client';

const PATIENCE = 5 * SECOND;

/**
 * A pooler in transaction mode takes the session from a connection that is idle, and with it what
 * that connection listens to. So one listens and stays idle, and another notifies it.
 */
export async function requireSessions(connectionString: string): Promise<void> {
  const [listener, notifier] = [new Client({ connectionString }), new Client({ connectionString })];
  const channel = `"stowage_${randomUUID()}"`;
  try {
    await Promise.all([listener.connect(), notifier.connect()]);
    await listener.query(`listen ${channel}`);
    const heard = once(listener, 'notification', { signal: AbortSignal.timeout(PATIENCE) });
    const [isHeard] = await Promise.all([
      heard.then(Boolean, () => false),
      notifier.query(`notify ${channel}`),
    ]);
    await listener.query(`unlisten ${channel}`);
    if (isHeard) return;
    throw new StartupError(
      "DATABASE_URL passes on no notifications, as with a pooler in transaction mode, so servers would miss each other's changes. Connect directly, or through a pooler in session mode.",
    );
  } finally {
    await Promise.all([listener.end(), notifier.end()]);
  }
}
