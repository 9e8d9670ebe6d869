import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { BACKUP_MANIFEST } from '../../base/data-dir';
import { replaceFile } from '../../base/durable-files';
import { codeOf, StartupError } from '../../base/errors';
import { VERSION } from '../../base/version';
import { MAIN_FORMAT, TRAFFIC_FORMAT } from '../../db/open';

/** The layout of a backup's folder. Its databases have formats of their own, in `migrations`. */
const FORMAT = 1;

const MIGRATIONS = [MAIN_FORMAT, TRAFFIC_FORMAT].flatMap(({ migrations }) =>
  Object.keys(migrations),
);

/** What every release writes, so that an older one can say why it refuses. */
const Heading = z.object({ format: z.int(), release: z.string(), migrations: z.array(z.string()) });

const Manifest = Heading.extend({
  startedAt: z.iso.datetime(),
  /** The SHA-256 of each file but the blobs, whose hashes are in the database. Null until the end. */
  files: z
    .partialRecord(z.enum(['stowage.sqlite', 'traffic.sqlite', 'secret']), z.string())
    .nullable(),
});

type Manifest = z.infer<typeof Manifest>;

export function writeManifest(
  folder: string,
  contents: Pick<Manifest, 'startedAt' | 'files'>,
): Promise<void> {
  const manifest = { format: FORMAT, release: VERSION, migrations: MIGRATIONS, ...contents };
  return replaceFile(join(folder, BACKUP_MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Refuses all but a finished backup that this release can read. */
export async function readManifest(folder: string) {
  const json = await readFile(join(folder, BACKUP_MANIFEST), 'utf8')
    .then(JSON.parse)
    .catch((error) => {
      if (error instanceof SyntaxError) return null;
      if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw error;
      throw new StartupError(`${folder} is not a backup: it has no ${BACKUP_MANIFEST}.`);
    });

  const { data: heading } = Heading.safeParse(json);
  if (heading && isNewer(heading)) {
    throw new StartupError(
      `The backup ${folder} was made by a newer release of Stowage (${heading.release}). Upgrade Stowage to open it.`,
    );
  }
  const { data: manifest } = Manifest.safeParse(json);
  if (!manifest) throw new StartupError(`${join(folder, BACKUP_MANIFEST)} is damaged.`);
  const { startedAt, files } = manifest;
  if (!files) throw new StartupError(`The backup ${folder} was never finished. Use another.`);
  return { startedAt, files };
}

function isNewer({ format, migrations }: z.infer<typeof Heading>): boolean {
  return format > FORMAT || migrations.some((name) => !MIGRATIONS.includes(name));
}

export async function hashFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}
