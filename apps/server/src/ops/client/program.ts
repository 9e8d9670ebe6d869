import { Command } from 'commander';
import { VERSION } from '../../base/version';
import { addCopyCommands } from './copy';
import { addListCommand } from './list';
import { addSiteCommands } from './site';

/** The program with only the commands that talk to a server over HTTP. */
export function createClientProgram(): Command {
  const program = new Command('stowage')
    .description('File storage and content delivery. With no command, it serves.')
    .version(VERSION)
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error/, 'stowage')) })
    .commandsGroup('Commands for a workspace, which read STOWAGE_URL and STOWAGE_KEY:');
  addCopyCommands(program);
  addListCommand(program);
  addSiteCommands(program);
  return program;
}
