import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { StartupError } from '../errors';

/** A set of tables that has a history of its own. */
export interface Format {
  /** The table that lists the migrations that have run. */
  ledger: string;
  /** They run in the order of their names, and one that has been released is never edited. */
  migrations: Record<string, Migration>;
}

/** Creates the tables or brings them up to date, all or nothing. `label` names the database. */
export async function migrate<Tables>(
  db: Kysely<Tables>,
  { ledger, migrations }: Format,
  label: string,
): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: ledger,
    migrationLockTableName: `${ledger}Lock`,
  }).migrateToLatest();
  if (!error) return;

  const { rows } = await sql<{ name: string }>`select name from ${sql.table(ledger)} order by name`
    .execute(db)
    .catch(() => ({ rows: [] }));
  const unknown = rows.find(({ name }) => !Object.hasOwn(migrations, name));
  throw new StartupError(
    unknown
      ? `The database ${label} was written by a newer release of Stowage (format ${unknown.name}). Upgrade Stowage to open it.`
      : `The database ${label} cannot be opened: ${(error as Error).message}`,
  );
}
