import { Command } from 'commander';
import { VERSION } from '../../base/version';

/** The program with only the commands that talk to a server over HTTP. */
export function createClientProgram(): Command {
  return new Command('stowage')
    .description('File storage and content delivery. With no command, it serves.')
    .version(VERSION)
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error/, 'stowage')) });
}
