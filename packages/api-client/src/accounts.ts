import { type Mailed, toMailed } from './mail';
import type { Result } from './result';
import type { Proof } from './security';
import type { CallOptions } from './transport/call-options';
import { dataForm } from './transport/forms';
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
  /** The one that they have chosen for the console and their mail. Without it, their browser's. */
  language?: string;
}

export interface Credentials {
  email: string;
  password: string;
}

/** A person's own account. These calls work with the session cookie alone. */
export interface AccountCalls {
  /** Creates an unverified account and signs it in. */
  register(account: Credentials & { name: string }, options?: CallOptions): Promise<Result>;
  /** For an account with a second factor it fails with `second_factor_required`: go on with `finishLogIn`. */
  logIn(credentials: Credentials, options?: CallOptions): Promise<Result>;
  /** Takes a code from the authenticator, or a recovery code. */
  finishLogIn(code: string, options?: CallOptions): Promise<Result>;
  logOut(options?: CallOptions): Promise<Result>;
  /** The signed-in user. 401 when there is none. */
  me(options?: CallOptions): Promise<Result<User>>;
  /** Mails the user a code for `verify`. */
  sendCode(options?: CallOptions): Promise<Result<Mailed>>;
  verify(code: string, options?: CallOptions): Promise<Result>;
  /** The first step for a forgotten password: mails a code. 401 for an unknown address. */
  requestReset(email: string, options?: CallOptions): Promise<Result<Mailed>>;
  /** The second step, of the reset that this client asked for last. 401 for a wrong code. */
  confirmReset(code: string, options?: CallOptions): Promise<Result>;
  /** The third step. It ends all of the user's sessions. */
  resetPassword(password: string, options?: CallOptions): Promise<Result>;
  /** Ends the user's other sessions. */
  changePassword(
    passwords: { currentPassword: string; newPassword: string },
    options?: CallOptions,
  ): Promise<Result>;
  /**
   * A picture may have up to 10 MB, and null removes it. `email` changes nothing, but a basic server
   * expects it.
   */
  saveProfile(
    profile: { name: string; email?: string; picture?: Blob | null; language?: string | null },
    options?: CallOptions,
  ): Promise<Result>;
  /** Leaves every workspace, where their files stay. `email` is the account's. 409 for an Owner. */
  deleteAccount(proof: Proof & { email: string }, options?: CallOptions): Promise<Result>;
}

export function accountCalls({ call }: Transport): AccountCalls {
  /** Tabs share the cookie, so each client names the reset that is its own. */
  let resetId: string | undefined;

  return {
    register: (body, options) => call('POST /auth/register', { body }, options, nothing),
    logIn: (body, options) => call('POST /auth/login', { body }, options, nothing),
    finishLogIn: (code, options) =>
      call('POST /auth/login/code', { body: { code } }, options, nothing),
    deleteAccount: (body, options) => call('POST /auth/delete', { body }, options, nothing),
    logOut: (options) => call('GET /auth/logout', {}, options, nothing),
    me: (options) => call('GET /auth/me', {}, options, toUser),
    sendCode: (options) => call('GET /auth/verify', {}, options, toMailed),
    verify: (otp, options) => call('POST /auth/verify', { body: { otp } }, options, nothing),
    requestReset: (email, options) =>
      call('POST /auth/forgot-1', { body: { email } }, options, (reset) => {
        resetId = reset?.resetId;
        return toMailed(reset);
      }),
    confirmReset: (otp, options) =>
      call('POST /auth/forgot-2', { body: { otp, resetId } }, options, nothing),
    resetPassword: (newpassword, options) =>
      call('POST /auth/forgot-3', { body: { newpassword, resetId } }, options, nothing),
    changePassword: (body, options) => call('POST /auth/password', { body }, options, nothing),
    saveProfile({ picture, ...profile }, options) {
      const data = { ...profile, ...(picture === null && { removePicture: true }) };
      const body = dataForm(data, 'profile', picture ?? undefined);
      return call('PUT /auth/saveprofile', { body }, options, nothing);
    },
  };
}

function toUser(wire: components['schemas']['User']): User {
  return {
    id: String(wire.id),
    name: wire.name,
    email: wire.email,
    profileId: wire.profile_id,
    verified: Boolean(wire.verified),
    workspaceId: wire.workspace ? String(wire.workspace) : null,
    maxWorkspaces: wire.maxworkspaces,
    language: wire.language,
  };
}
