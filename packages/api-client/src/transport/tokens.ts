import { type Failure, failure } from '../result';
import { parseJson } from './attempt';

/** How long before its expiry a token is renewed, in milliseconds. */
const RENEW_EARLY = 30_000;

/** Every call waits for `getToken`, so one that never settles must not be waited for. */
const TIMEOUT = 15_000;

export interface Token {
  value: string;
  /** Its subject and root. Two tokens with one identity see the same files. */
  identity: string;
  renewAt: number;
}

interface TokenSource {
  /** The token to use now. Naming one that was `refused` gets another. */
  get(refused?: Token): Promise<Token>;
}

/** Keeps a token in memory. Calls that need a new one at the same time share one `getToken`. */
export function createTokenSource(
  getToken: () => Promise<string>,
  onIdentityChange: () => void,
): TokenSource {
  let current: Token | undefined;
  let renewal: Promise<Token> | undefined;

  async function renew(): Promise<Token> {
    const previous = current;
    const value = await withinTime(getToken());
    if (typeof value !== 'string' || !/^[!-~]+$/.test(value)) {
      throw new Error('it must resolve to the token itself, as a string');
    }
    current = { value, ...readClaims(value) };
    if (previous && previous.identity !== current.identity) onIdentityChange();
    return current;
  }

  return {
    async get(refused) {
      if (current && current !== refused && Date.now() < current.renewAt) return current;
      renewal ??= renew().finally(() => {
        renewal = undefined;
      });
      return renewal;
    },
  };
}

function withinTime(token: Promise<string>): Promise<string> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, TIMEOUT, new Error(`it took over ${TIMEOUT / 1000} seconds`));
    void Promise.resolve(token)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** The failure of a call that was under way when a renewed token changed the identity. */
export function identityChanged(): Failure {
  return failure('identity_changed', 'The token is now for someone else.');
}

/** A token that can't be read is kept until the server refuses it. */
function readClaims(token: string): Omit<Token, 'value'> {
  const payload = /^[\w-]+\.((?:[\w-]{4})*(?:[\w-]{2,3})?)\./.exec(token)?.[1] ?? '';
  const {
    sub,
    root,
    exp = Number.POSITIVE_INFINITY,
  } = (parseJson(atob(payload.replaceAll('-', '+').replaceAll('_', '/'))) ?? {}) as {
    sub?: string;
    root?: string;
    exp?: number;
  };
  return { identity: `${root} ${sub}`, renewAt: exp * 1000 - RENEW_EARLY };
}
