import { DAY } from '../base/clock';
import type { Deps } from '../base/deps';
import { seal, sign, unseal } from '../base/secrets';
import { prepared } from '../db/prepared';
import type { Db, Tables } from '../db/tables';
import { defer, run } from '../db/trips';

const LIFETIME = DAY;

export interface KeptReply {
  /** Of the request that it answered. */
  digest: string;
  status: number;
  headers: Record<string, unknown>;
  body: string;
}

interface Key {
  keyHash: string;
  now: number;
}

const selectReply = prepared((db, { keyHash, now }: Key) =>
  db
    .selectFrom('replies')
    .select('sealed')
    .where('keyHash', '=', keyHash)
    .where('expiresAt', '>', now),
);

const deleteExpired = prepared((db, { keyHash, now }: Key) =>
  db.deleteFrom('replies').where('keyHash', '=', keyHash).where('expiresAt', '<=', now),
);

const insertReply = prepared((db, row: Tables['replies']) => db.insertInto('replies').values(row));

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
    const { db, clock } = this.deps;
    const [row] = await run(db, selectReply({ keyHash: this.keyHash, now: clock.now() }));
    return row && JSON.parse(unseal(this.#cipherKey, row.sealed));
  }

  /** If another request has kept its reply here meanwhile, this fails, and so does its transaction. */
  async write(db: Db, reply: KeptReply): Promise<void> {
    const { keyHash } = this;
    const now = this.deps.clock.now();
    const sealed = seal(this.#cipherKey, JSON.stringify(reply));
    await defer(db, deleteExpired({ keyHash, now }));
    await defer(db, insertReply({ keyHash, sealed, expiresAt: now + LIFETIME }));
  }
}
