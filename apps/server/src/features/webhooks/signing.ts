// Secrets and signatures as the Standard Webhooks specification has them.
import { createHmac, randomBytes } from 'node:crypto';
import { SECOND } from '../../base/clock';
import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import { deriveKeys, type Keyring, seal, tryUnseal } from '../../base/secrets';
import { reseal } from '../../db/reseal';
import type { Webhook } from './tables';

export interface Message {
  id: string;
  body: string;
}

/** Signing needs the secret itself, so it is stored encrypted, where a key's is hashed. */
export function createSecret(config: Config, webhookId: string) {
  const key = randomBytes(32).toString('base64');
  return { secret: `whsec_${key}`, sealedSecret: seal(sealingKeys(config, webhookId), key) };
}

export async function resealSecrets({ config, db }: Deps<'config' | 'db'>): Promise<void> {
  const keysOf = (id: string) => sealingKeys(config, id);
  for (const column of ['sealedSecret', 'sealedOldSecret'] as const) {
    await reseal(db, { table: 'webhooks', column, by: 'id', keysOf });
  }
}

export function isOldSecretInUse({ oldSecretUntil }: Webhook, now: number): boolean {
  return (oldSecretUntil ?? 0) > now;
}

export function signedHeaders(config: Config, webhook: Webhook, message: Message, now: number) {
  const timestamp = Math.floor(now / SECOND);
  const signatures = keysOf(config, webhook, now).map((key) => {
    const hmac = createHmac('sha256', key).update(`${message.id}.${timestamp}.${message.body}`);
    return `v1,${hmac.digest('base64')}`;
  });
  return {
    'webhook-id': message.id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.join(' '),
  };
}

function keysOf(config: Config, webhook: Webhook, now: number): Buffer[] {
  const open = (sealed: string) => tryUnseal(sealingKeys(config, webhook.id), sealed) ?? [];
  const old = isOldSecretInUse(webhook, now) && webhook.sealedOldSecret;
  const keys = [webhook.sealedSecret, ...(old ? [old] : [])].flatMap(open);
  if (keys.length > 0) return keys.map((key) => Buffer.from(key, 'base64'));
  throw new Error("The server's SECRET has changed, so this webhook needs a new secret.");
}

function sealingKeys({ secrets }: Config, webhookId: string): Keyring {
  return deriveKeys(secrets, 'webhook secret', webhookId);
}
