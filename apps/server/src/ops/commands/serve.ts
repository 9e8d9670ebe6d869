import type { Command } from 'commander';
import { type RunningServer, startServer } from '../../app/server';
import { readSettings } from '../../base/config';
import { describeDemo, prepareDemo } from '../demo/demo';

export function addServeCommands(program: Command): void {
  program
    .command('serve')
    .summary('serve the API, the console and delivery')
    .description('Serves until SIGINT or SIGTERM, and then finishes the requests under way.')
    .action(async () => announce(await serve(process.env)));
  program
    .command('demo')
    .summary('serve with sample data')
    .description('Serves sample data from DATA_DIR with "-demo" appended, and prints a password.')
    .action(demo);
}

async function serve(environment: NodeJS.ProcessEnv): Promise<RunningServer> {
  // A line that can't be logged, as on a full disk, is dropped. It must not stop the server.
  process.stdout.on('error', () => {});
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
    DATABASE_URL: undefined,
    S3_BUCKET: undefined,
    S3_ENDPOINT: undefined,
    DELIVERY_ONLY: undefined,
    PASSWORD_SIGN_IN: undefined,
  });
  const prepared = await prepareDemo(server.deps).catch(async (error) => {
    await server.close();
    throw error;
  });
  announce(server);
  console.log(describeDemo(prepared));
}

function announce({ deps: { config } }: RunningServer): void {
  const { publicUrl, cdnUrl, dataDir, databaseUrl, s3, smtpUrl, oidc, deliveryOnly } = config;
  // Hosts alone, since both addresses may hold a password.
  const mail = smtpUrl
    ? `sent through ${new URL(smtpUrl).host}`
    : 'printed here, since SMTP_URL is not set';
  const lines = Object.entries({
    Console: !deliveryOnly && publicUrl,
    Delivery: cdnUrl,
    Metrics: config.metricsPort && `/metrics on port ${config.metricsPort}`,
    Data: dataDir,
    Database: databaseUrl && `PostgreSQL at ${hostOf(new URL(databaseUrl))}`,
    Files: s3 && `in the bucket ${s3.bucket}`,
    Mail: !deliveryOnly && mail,
    'Sign-on': !deliveryOnly && oidc && `through ${oidc.issuer}`,
  }).flatMap(([label, text]) => (text ? `  ${label.padEnd(10)}${text}\n` : []));
  console.log(`\nStowage is running.\n\n${lines.join('')}`);
}

/** PostgreSQL's `?host=` names a socket's folder. */
function hostOf({ host, searchParams }: URL): string {
  return searchParams.get('host') ?? host;
}
