import {
  type CopySummary,
  exportFolder,
  type PushOptions,
  pull,
  push,
} from '@stowage/api-client/node';
import type { Command } from 'commander';
import { DAMAGE_FOUND, formatSize } from '../commands/terminal';
import { connect, orFail } from './connection';
import { allOption, excludeOption } from './options';
import { count, listeners, say, sayLeftOut } from './output';

const STATUSES =
  'It can be run again after any interruption. Exits with 0 when all is copied, 2 when it has named files that it could not copy, and 1 when it fails.';

export function addCopyCommands(program: Command): void {
  const mirroring = (command: Command, trash: string) =>
    command
      .option('--delete', `move what the source lacks to ${trash}`)
      .option('--dry-run', 'list what would be done, and change nothing')
      .addOption(excludeOption())
      .addOption(allOption())
      .option('--checksum', 'read a large file even if its size and date are the same');

  mirroring(program.command('push'), 'the trash')
    .summary('copy a local folder to the server')
    .description(`Copies what differs into the remote folder. ${STATUSES}`)
    .argument('<local>', 'a folder, or one file')
    .argument('<remote>', 'a folder; a new one is private unless you pass --public')
    .option('--public', 'allow writing to where anyone can read')
    .action(copyBy(push));
  mirroring(program.command('pull'), '.stowage-trash')
    .summary('copy a folder from the server')
    .description(`Copies what differs into the local folder. ${STATUSES}`)
    .argument('<remote>', 'a folder, or one file')
    .argument('<local>', 'a folder')
    .action(copyBy(pull));
  program
    .command('export')
    .summary('copy versions and the trash too')
    .description(`Copies all that a folder holds, and describes it in manifest.json. ${STATUSES}`)
    .argument('<remote>', 'a folder')
    .argument('<local>', 'a folder')
    .addOption(excludeOption())
    .action(copyBy(exportFolder));
}

function copyBy(copy: typeof push) {
  return async (from: string, to: string, options: PushOptions) => {
    const summary = await orFail(
      copy(await connect(), from, to, { ...options, ...listeners(options) }),
    );
    sayLeftOut(summary);
    say(describe(summary, options));
    if (summary.problems.length > 0) process.exitCode = DAMAGE_FOUND;
  };
}

function describe(summary: CopySummary, { dryRun }: PushOptions): string {
  const { copied, bytes, unchanged, deleted, problems } = summary;
  const parts = [
    `${dryRun ? 'Would copy' : 'Copied'} ${count(copied, 'file')} (${formatSize(bytes)})`,
    `${unchanged.toLocaleString('en')} unchanged`,
    deleted > 0 && `${deleted.toLocaleString('en')} to the trash`,
    problems.length > 0 && count(problems.length, 'problem'),
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}
