import { DAY } from '../base/clock';
import type { Deps } from '../base/deps';
import { deriveKeys, type Keyring, seal, unseal } from '../base/secrets';
import { runInGroup } from '../db/grouping';
import { prepared } from '../db/prepared';
import type { Db, Tables } from '../db/tables';
import { defer } from '../db/trips';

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
  readonly #keyHashes: Keyring;
  readonly #cipherKeys: Keyring;

  constructor(
    private readonly deps: Deps<'config' | 'db' | 'clock'>,
    private readonly caller: string,
    key: string,
  ) {
    this.#keyHashes = deriveKeys(deps.config.secrets, 'idempotency key', caller, key);
    this.#cipherKeys = deriveKeys(deps.config.secrets, 'kept reply', caller, key);
    this.keyHash = this.#keyHashes[0];
  }

  async read(): Promise<KeptReply | undefined> {
    const { db, clock } = this.deps;
    for (const keyHash of this.#keyHashes) {
      const [row] = await runInGroup(db, this.caller, selectReply({ keyHash, now: clock.now() }));
      if (row) return JSON.parse(unseal(this.#cipherKeys, row.sealed));
    }
    return undefined;
  }

  /** If another request has kept its reply here meanwhile, this fails, and so does its transaction. */
  async write(db: Db, reply: KeptReply): Promise<void> {
    const { keyHash } = this;
    const now = this.deps.clock.now();
    const sealed = seal(this.#cipherKeys, JSON.stringify(reply));
    await defer(db, deleteExpired({ keyHash, now }));
    await defer(db, insertReply({ keyHash, sealed, expiresAt: now + LIFETIME }));
  }
}
