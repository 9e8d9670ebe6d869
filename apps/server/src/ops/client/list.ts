import type { CdnClient, Entry } from '@stowage/api-client';
import type { Command } from 'commander';
import { formatSize } from '../commands/terminal';
import { connect, orFail } from './connection';
import { onOutputLost, say } from './output';

export function addListCommand(program: Command): void {
  program
    .command('ls')
    .summary('list a folder on the server')
    .description('Prints the access, size, date and name of each entry. Dates are in local time.')
    .argument('[remote]', 'a folder or a file', '/')
    .option('--json', 'print an array of whole entries')
    .action(async (path: string, { json }: { json?: boolean }) => {
      onOutputLost(() => process.exit());
      const entries = entriesAt(await connect(), path);
      if (json) await printJson(entries);
      else for await (const entry of entries) say(describe(entry));
    });
}

async function* entriesAt({ files }: CdnClient, path: string): AsyncGenerator<Entry> {
  const entry = await orFail(files.get({ path }));
  if (entry.kind === 'file') return yield entry;
  let cursor: string | undefined;
  do {
    const page = await orFail(files.list({ path, cursor, limit: 1000 }));
    yield* page.entries;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

async function printJson(entries: AsyncIterable<Entry>): Promise<void> {
  let separator = '[';
  for await (const entry of entries) {
    process.stdout.write(`${separator}\n${JSON.stringify(entry)}`);
    separator = ',';
  }
  console.log(separator === '[' ? '[]' : '\n]');
}

function describe(entry: Entry): string {
  const isFile = entry.kind === 'file';
  // Sweden writes dates as ISO 8601 does.
  const date = (isFile ? entry.modifiedAt : entry.updatedAt).toLocaleString('sv').slice(0, 16);
  const access = entry.private ? 'private' : 'public ';
  return `${access} ${formatSize(entry.size).padStart(9)}  ${date}  ${entry.name}${isFile ? '' : '/'}`;
}
