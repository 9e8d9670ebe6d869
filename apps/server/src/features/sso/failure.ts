import type { SsoFailure } from '@stowage/api-client/rules';

/** Why someone is sent back to the sign-in page. The console has the words for each reason. */
export class SignInFailure extends Error {
  override readonly name = 'SignInFailure';

  constructor(readonly reason: SsoFailure) {
    super(reason);
  }
}
