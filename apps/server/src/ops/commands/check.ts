import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withBackup } from '../backup/open-backup';
import { checkData } from '../check/check';
import { terminalReport } from './terminal';
import { withStores } from './with-stores';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .summary('verify bytes, folder sizes and quotas')
    .description(
      'Reads every byte, and recounts folder sizes and quotas. It changes nothing, and the server may go on running. Exits with 0 when all is sound, 2 when it finds damage, and 1 when it cannot check.',
    )
    .argument('[backup]', "a backup to check, in place of the server's data")
    .action(async (backup?: string) => {
      const report = terminalReport();
      if (backup === undefined) await withStores((stores) => checkData(stores, report));
      else await withBackup(resolve(backup), (stores) => checkData(stores, report));
      console.log(`Problems found: ${report.problemCount || 'none'}.`);
    });
}
