import type { Command } from 'commander';
import { addAccountCommands } from './accounts';
import { addBackupCommands } from './backup';
import { addCheckCommand } from './check';
import { addLimitCommands } from './limits';
import { addServeCommands } from './serve';
import { addSetupCommand } from './setup';
import { addUnlockCommand } from './unlock';
import { addWorkspaceCommands } from './workspaces';

const SETTINGS = `
The server's settings are environment variables. The main ones:

  HOST, PORT, CDN_PORT     where to listen (127.0.0.1, 8080, 8081)
  PUBLIC_URL, CDN_URL      the two origins, as browsers see them
  DATA_DIR                 where the data is kept (./data)
  DATABASE_URL, S3_BUCKET  PostgreSQL and S3, in place of SQLite and the disk
  SMTP_URL, MAIL_FROM      how mail is sent; without them it is printed

docs/operations.md has them all.`;

export function withServerCommands(program: Command): Command {
  program
    .addHelpText('after', SETTINGS)
    .commandsGroup('Commands for the server:')
    .helpCommand(true);
  addServeCommands(program);
  addSetupCommand(program);
  addAccountCommands(program);
  addWorkspaceCommands(program);
  addBackupCommands(program);
  addCheckCommand(program);
  addLimitCommands(program);
  addUnlockCommand(program);
  return program;
}
