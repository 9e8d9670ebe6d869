#!/usr/bin/env node
import { readSettings } from './config';
import { prepareDemo } from './demo/demo';
import { StartupError } from './errors';
import { type RunningServer, startServer } from './server';

const USAGE = `Usage: stowage [command]

  stowage        Serves the API, the console and delivery.
  stowage demo   The same, in ./data-demo, with an account, sample files and sample traffic.

Settings are environment variables, such as PORT, PUBLIC_URL and DATA_DIR.`;

async function run(words: string): Promise<void> {
  switch (words) {
    case '':
      return announce(await serve(process.env));
    case 'demo':
      return demo();
    case '--help':
    case '-h':
      return console.log(USAGE);
    default:
      throw new StartupError(`There is no command "${words}". See stowage --help.`);
  }
}

async function serve(environment: NodeJS.ProcessEnv): Promise<RunningServer> {
  const server = await startServer(readSettings(environment));
  // Not `once`: under npm, Ctrl+C arrives both from the terminal and passed on by npm.
  process.on('SIGINT', server.close).on('SIGTERM', server.close);
  return server;
}

async function demo(): Promise<void> {
  // Beside the real data, and never in it.
  const server = await serve({
    ...process.env,
    DATA_DIR: `${readSettings(process.env).dataDir}-demo`,
  });
  const { email, password } = await prepareDemo(server.deps).catch(async (error) => {
    await server.close();
    throw error;
  });
  announce(server);
  console.log(`Sign in as ${email} with the password ${password}\n`);
}

function announce({ deps }: RunningServer): void {
  const { publicUrl, cdnUrl, dataDir, smtpUrl } = deps.config;
  console.log(`
Stowage is running.

  Console   ${publicUrl}
  Delivery  ${cdnUrl}
  Data      ${dataDir}
  Mail      ${smtpUrl ? `sent through ${new URL(smtpUrl).host}` : 'printed here, since SMTP_URL is not set'}
`);
}

try {
  await run(process.argv.slice(2).join(' '));
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`stowage: ${error.message}`);
  process.exitCode = 1;
}
