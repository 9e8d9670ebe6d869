import type { Result } from './result';
import type { CallOptions } from './transport/call-options';
import { nothing, type Transport } from './transport/transport';
import type { components } from './wire.gen';

export interface User {
  id: string;
  name: string;
  email: string;
  /** Names the avatar, for `pictureUrl`. */
  profileId: string | null;
  verified: boolean;
  /** The workspace that the user chose last. */
  workspaceId: string | null;
  maxWorkspaces: number;
}

export interface Credentials {
  email: string;
  password: string;
}

/** Signing in and out. These calls work with the session cookie alone. */
export interface AccountCalls {
  /** Creates an unverified account and signs it in. */
  register(account: Credentials & { name: string }, options?: CallOptions): Promise<Result>;
  logIn(credentials: Credentials, options?: CallOptions): Promise<Result>;
  logOut(options?: CallOptions): Promise<Result>;
  /** The signed-in user. 401 when there is none. */
  me(options?: CallOptions): Promise<Result<User>>;
  /** Mails the user a code for `verify`. */
  sendCode(options?: CallOptions): Promise<Result>;
  verify(code: string, options?: CallOptions): Promise<Result>;
}

export function accountCalls({ call }: Transport): AccountCalls {
  return {
    register: (body, options) => call('POST /auth/register', { body }, options, nothing),
    logIn: (body, options) => call('POST /auth/login', { body }, options, nothing),
    logOut: (options) => call('GET /auth/logout', {}, options, nothing),
    me: (options) => call('GET /auth/me', {}, options, toUser),
    sendCode: (options) => call('GET /auth/verify', {}, options, nothing),
    verify: (otp, options) => call('POST /auth/verify', { body: { otp } }, options, nothing),
  };
}

function toUser(wire: components['schemas']['User']): User {
  return {
    id: wire.id,
    name: wire.name,
    email: wire.email,
    profileId: wire.profile_id,
    verified: Boolean(wire.verified),
    workspaceId: wire.workspace,
    maxWorkspaces: wire.maxworkspaces,
  };
}
