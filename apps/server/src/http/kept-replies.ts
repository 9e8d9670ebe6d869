import { DAY } from '../base/clock';
import type { Deps } from '../base/deps';
import { seal, sign, unseal } from '../base/secrets';
import type { Db } from '../db/tables';

const LIFETIME = DAY;

export interface KeptReply {
  /** Of the request that it answered. */
  digest: string;
  status: number;
  headers: Record<string, unknown>;
  body: string;
}

/**
 * Where the reply to one caller's `Idempotency-Key` is kept. A reply may hold a secret, so it is
 * encrypted under that key, of which the database has only a hash.
 */
export class ReplySlot {
  readonly keyHash: string;
  readonly #cipherKey: string;

  constructor(
    private readonly deps: Deps<'config' | 'db' | 'clock'>,
    caller: string,
    key: string,
  ) {
    this.keyHash = sign(deps.config.secret, 'idempotency key', caller, key);
    this.#cipherKey = sign(deps.config.secret, 'kept reply', caller, key);
  }

  async read(): Promise<KeptReply | undefined> {
    const row = await this.deps.db
      .selectFrom('replies')
      .select('sealed')
      .where('keyHash', '=', this.keyHash)
      .where('expiresAt', '>', this.deps.clock.now())
      .executeTakeFirst();
    return row && JSON.parse(unseal(this.#cipherKey, row.sealed));
  }

  /** Says whether the slot was still free. */
  async write(db: Db, reply: KeptReply): Promise<boolean> {
    const now = this.deps.clock.now();
    const row = { sealed: seal(this.#cipherKey, JSON.stringify(reply)), expiresAt: now + LIFETIME };
    const written = await db
      .insertInto('replies')
      .values({ keyHash: this.keyHash, ...row })
      .onConflict((conflict) =>
        conflict.column('keyHash').doUpdateSet(row).where('replies.expiresAt', '<=', now),
      )
      .returning('keyHash')
      .executeTakeFirst();
    return written !== undefined;
  }
}
