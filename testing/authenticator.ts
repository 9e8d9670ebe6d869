import { createHmac } from 'node:crypto';
import { unwrap } from '../packages/api-client/src/index';
import { PASSWORD } from './people';

const STEP = 30_000;

/** What an authenticator app shows at a time. It follows RFC 6238, and not the server's library. */
export function codeAt(secret, time) {
  const digits = [...secret].map((symbol) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(symbol));
  const bits = digits.map((digit) => digit.toString(2).padStart(5, '0')).join('');
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(time / STEP)));
  const mac = createHmac('sha1', key).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Turns a person's second factor on. `nextCode` moves the server's clock on to a code not yet used. */
export async function addSecondFactor(server, { client }) {
  const { secret } = await unwrap(client.security.prepareSecondFactor({ password: PASSWORD }));
  function nextCode() {
    server.skip(STEP);
    return codeAt(secret, server.deps.clock.now());
  }
  const recoveryCodes = await unwrap(client.security.enableSecondFactor(nextCode()));
  return { secret, nextCode, recoveryCodes };
}
