import { resolve } from 'node:path';
import type { Command } from 'commander';
import { claimStores } from '../../app/stores';
import { systemClock } from '../../base/clock';
import { readSettings } from '../../base/config';
import { layoutOf } from '../../base/data-dir';
import { type BackupOptions, backUp } from '../backup/backup';
import type { CopyOptions } from '../backup/copy-blobs';
import { withBackup } from '../backup/open-backup';
import { restore } from '../backup/restore';
import { terminalReport } from './terminal';
import { withStores } from './with-stores';

const SKIP_DAMAGED = 'go on without a file whose bytes are damaged, list it, and exit with 2';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .summary('copy all data, while the server runs')
    .description(
      'Copies accounts, files and traffic as they are at one moment, and verifies every byte. The server may go on running.',
    )
    .argument('<folder>', 'a new or empty folder')
    .option('--reuse <backup>', 'share unchanged files with an earlier backup on the same disk')
    .option('--skip-damaged', SKIP_DAMAGED)
    .action(runBackup);
  program
    .command('restore')
    .summary('fill an empty server from a backup')
    .description(
      'Restores into the stores that the settings name: DATA_DIR, or DATABASE_URL and S3_BUCKET, whichever the backup came from. It refuses a database that has accounts. Start the server afterwards.',
    )
    .argument('<backup>', 'a folder that stowage backup made')
    .option('--skip-damaged', SKIP_DAMAGED)
    .action(runRestore);
}

function runBackup(name: string, options: BackupOptions): Promise<void> {
  return withStores(async (stores, { secret }) => {
    const folder = resolve(name);
    const report = terminalReport();
    const omitSecret = secret !== undefined;
    await backUp({ ...stores, clock: systemClock }, folder, report, { ...options, omitSecret });
    console.log(`Backed up to ${folder}${exceptionsIn(report)}.`);
  });
}

function runRestore(name: string, options: CopyOptions): Promise<void> {
  const settings = readSettings(process.env);
  const folder = resolve(name);
  return withBackup(folder, async (backup) => {
    const report = terminalReport();
    const stores = await claimStores(settings);
    await restore(backup, stores, report, options).finally(stores.close);
    console.log(`Restored the backup of ${backup.startedAt}${exceptionsIn(report)}.`);

    const risk = 'Signed URLs and embed tokens from before work only if SECRET is';
    if (!backup.secret && !settings.secret) console.log(`${risk} set as it was.`);
    if (backup.secret && settings.secret && backup.secret !== settings.secret) {
      console.log(`${risk} the text in ${layoutOf(folder).secret}.`);
    }
  });
}

function exceptionsIn({ problemCount }: { problemCount: number }): string {
  return problemCount > 0 ? `, without the bytes of the ${problemCount} listed above` : '';
}
