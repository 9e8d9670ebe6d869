#!/usr/bin/env node
import { readSettings } from './config';
import { StartupError } from './errors';
import { startServer } from './server';

try {
  const server = await startServer(readSettings(process.env));
  const { publicUrl, cdnUrl, dataDir, smtpUrl } = server.deps.config;

  // Not `once`: under npm, Ctrl+C arrives both from the terminal and passed on by npm.
  process.on('SIGINT', server.close).on('SIGTERM', server.close);

  console.log(`
Stowage is running.

  Console   ${publicUrl}
  Delivery  ${cdnUrl}
  Data      ${dataDir}
  Mail      ${smtpUrl ? `sent through ${new URL(smtpUrl).host}` : 'printed here, since SMTP_URL is not set'}
`);
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`stowage: ${error.message}`);
  process.exitCode = 1;
}
