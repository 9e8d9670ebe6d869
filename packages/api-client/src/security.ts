import type { Result } from './result';
import type { CallOptions } from './transport/call-options';
import { asIs, nothing, type Transport } from './transport/transport';

/** How a person signs in, which is also what their `Proof` must hold. */
export interface Security {
  /** Whether they have a password, and the server takes those. */
  usesPassword: boolean;
  hasSecondFactor: boolean;
  recoveryCodesLeft: number;
}

/** What a signed-in person gives to show again who they are. */
export interface Proof {
  /** For someone who uses none, the session must be under ten minutes old. */
  password?: string;
  /** From their authenticator, or a recovery code, if they have a second factor. */
  code?: string;
}

/** What an authenticator app is given. */
export interface Authenticator {
  /** For typing in. */
  secret: string;
  /** For a QR code. */
  uri: string;
}

/** A browser in which the user is signed in. */
export interface UserSession {
  id: string;
  isCurrent: boolean;
  browser: string | null;
  system: string | null;
  /** The network address that it was started from. */
  address: string | null;
  createdAt: Date | null;
  /** To the day. */
  lastUsedAt: Date;
}

/** The signed-in user's second factor and sessions. These calls work with the session cookie alone. */
export interface SecurityCalls {
  get(options?: CallOptions): Promise<Result<Security>>;
  /** The first step to a second factor. Signing in is unchanged until `enableSecondFactor`. */
  prepareSecondFactor(proof: Proof, options?: CallOptions): Promise<Result<Authenticator>>;
  /** Takes the authenticator's first code, and ends the other sessions. Gives the recovery codes. */
  enableSecondFactor(code: string, options?: CallOptions): Promise<Result<string[]>>;
  /** Gives new ones. The earlier ones stop working. */
  renewRecoveryCodes(proof: Proof, options?: CallOptions): Promise<Result<string[]>>;
  disableSecondFactor(proof: Proof, options?: CallOptions): Promise<Result>;
  /** This one first, and then the most recently used. */
  sessions(options?: CallOptions): Promise<Result<UserSession[]>>;
  endSession(id: string, options?: CallOptions): Promise<Result>;
}

export function securityCalls({ call }: Transport): SecurityCalls {
  const toCodes = ({ recoveryCodes }: { recoveryCodes: string[] }) => recoveryCodes;
  return {
    get: (options) => call('GET /auth/security', {}, options, asIs),
    prepareSecondFactor: (body, options) =>
      call('POST /auth/totp/prepare', { body }, options, asIs),
    enableSecondFactor: (code, options) =>
      call('POST /auth/totp/enable', { body: { code } }, options, toCodes),
    renewRecoveryCodes: (body, options) =>
      call('POST /auth/totp/recovery-codes', { body }, options, toCodes),
    disableSecondFactor: (body, options) =>
      call('POST /auth/totp/disable', { body }, options, nothing),
    sessions: (options) =>
      call('GET /auth/sessions', {}, options, (sessions) =>
        sessions.map(({ createdAt, lastUsedAt, ...session }) => ({
          ...session,
          createdAt: createdAt ? new Date(createdAt) : null,
          lastUsedAt: new Date(lastUsedAt),
        })),
      ),
    endSession: (id, options) =>
      call('DELETE /auth/sessions/{id}', { params: { id } }, options, nothing),
  };
}
