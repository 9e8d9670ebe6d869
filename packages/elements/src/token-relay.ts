type GetToken = () => Promise<string>;

/** In milliseconds. A user whose token can't be had loses their files, so one fault isn't enough. */
const RETRY_DELAYS = [1000, 3000];

/** Gives a widget one lasting `getToken`, behind which the host's can change while the user stays. */
export class TokenRelay {
  /** Whose tokens the widget has been given. Null once there have been two users. */
  #user: Promise<string | null | undefined> | undefined;

  constructor(public given: GetToken) {}

  readonly getToken: GetToken = () => {
    const token = this.#fetch();
    this.#user = Promise.all([this.#user, userOf(token)]).then(([earlier, user = earlier]) =>
      earlier === undefined || earlier === user ? user : null,
    );
    return token;
  };

  /** Until the widget has asked for a token, there is nobody to compare the next user with. */
  get knowsUser(): boolean {
    return this.#user !== undefined;
  }

  /** Takes another function, and says whether its tokens are sure to be the same user's. */
  async replace(getToken: GetToken): Promise<boolean> {
    this.given = getToken;
    let [before, after] = await Promise.all([this.#user, userOf(this.#fetch())]);
    for (const delay of RETRY_DELAYS) {
      if (!before || after) break;
      await new Promise((resolve) => setTimeout(resolve, delay));
      if (getToken !== this.given) break;
      after = await userOf(this.#fetch());
    }
    return before !== undefined && before === after;
  }

  async #fetch(): Promise<string> {
    return this.given();
  }
}

/** A token's subject and root. Undefined where there is no token, or it can't be read. */
async function userOf(token: Promise<string>): Promise<string | undefined> {
  try {
    const [, payload = ''] = (await token).split('.');
    const { sub, root } = JSON.parse(atob(payload.replaceAll('-', '+').replaceAll('_', '/')));
    return root && `${root} ${sub}`;
  } catch {
    return undefined;
  }
}
