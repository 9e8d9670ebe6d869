import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { StartupError } from '../base/errors';
import { reasonOf } from '../base/reason';

/** A set of tables that has a history of its own. */
export interface Format {
  /** The table that lists the migrations that have run. */
  ledger: string;
  /** They run in the order of their names, and one that has been released is never edited. */
  migrations: Record<string, Migration>;
}

/**
 * Creates the tables or brings them up to date, all or nothing. Of several servers that start at
 * once, one does it while the others wait. `label` names the database.
 */
export async function migrate<Tables>(db: Kysely<Tables>, format: Format, label: string) {
  requireKnown(await history(db, format, label), format, label);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => format.migrations },
    migrationTableName: format.ledger,
    migrationLockTableName: `${format.ledger}Lock`,
  }).migrateToLatest();
  if (error) throw cannotOpen(label, error);
}

/** Refuses a database that is in any format but this release's, and changes nothing. */
export async function requireCurrent<Tables>(db: Kysely<Tables>, format: Format, label: string) {
  const names = await history(db, format, label);
  requireKnown(names, format, label);
  if (names.length === 0) throw noData(label);
  if (names.length < Object.keys(format.migrations).length) {
    throw new StartupError(
      `The database ${label} is in an older format. Start the server once to upgrade it.`,
    );
  }
}

export function noData(label: string): StartupError {
  return new StartupError(`The database ${label} holds no data: no server has run on it.`);
}

/** The migrations that have run. */
async function history<Tables>(db: Kysely<Tables>, { ledger }: Format, label: string) {
  try {
    const tables = await db.introspection.getTables();
    if (!tables.some(({ name }) => name === ledger)) return [];
    const { rows } = await sql<{ name: string }>`select name from ${sql.table(ledger)}`.execute(db);
    return rows.map(({ name }) => name).sort();
  } catch (error) {
    throw cannotOpen(label, error);
  }
}

function requireKnown(names: string[], { migrations }: Format, label: string): void {
  const unknown = names.findLast((name) => !Object.hasOwn(migrations, name));
  if (!unknown) return;
  throw new StartupError(
    `The database ${label} was written by a newer release of Stowage (format ${unknown}). Upgrade Stowage to open it.`,
  );
}

function cannotOpen(label: string, error: unknown): StartupError {
  return new StartupError(`The database ${label} cannot be opened: ${reasonOf(error)}`);
}
