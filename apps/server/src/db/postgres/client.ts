import pg from 'pg';
import { SECOND } from '../../base/clock';
import { Refusal } from '../../base/errors';

/** Stowage's advisory locks. Each is the first of a lock's two keys. */
export const LOCKS = {
  transactions: 0x5354_0001,
  SECRET: 0x5354_0002,
  S3_BUCKET: 0x5354_0003,
  SECRET_FALLBACK: 0x5354_0004,
};

// Sizes, counts and instants all fit in a double, so they come as numbers, as they do from SQLite.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export class Client extends pg.Client {
  constructor({ connectionString, pipeline }: pg.ClientConfig = {}) {
    super({
      connectionString,
      pipeline,
      types,
      fallback_application_name: 'stowage',
      connectionTimeoutMillis: 5 * SECOND,
      keepAlive: true,
      keepAliveInitialDelayMillis: 30 * SECOND,
    });
    // A lost connection fails its queries too, and is dealt with there.
    this.on('error', () => {});
  }

  /** Closes at once, without the goodbye that a silent server would never answer. */
  cut(): void {
    this.connection.stream.destroy();
  }
}

/** SQLSTATEs of a broken connection, a server that is stopping, and a primary that is one no more. */
const LOST = /^(08|57P|25P03|25006)/;

/** Those for a NUL in text, and in JSON. */
const NUL = /^(22021|22P05)$/;

/** What a failed query means to the caller. */
export function translate(error: unknown): unknown {
  if (!(error instanceof pg.DatabaseError) || LOST.test(error.code ?? ''))
    return unreachable(error);
  if (error.code === '40P01') return tryAgain('This change collided with another.', error);
  if (NUL.test(error.code ?? '')) return new Refusal('invalid_input', 'Text must not contain NUL.');
  return error;
}

export function unreachable(cause: unknown): Refusal {
  return tryAgain('The server cannot reach its database.', cause);
}

function tryAgain(problem: string, cause: unknown): Refusal {
  const headers = { 'retry-after': '2' };
  return new Refusal('unavailable', `${problem} Try again shortly.`, { cause, headers });
}
