// The server restarts when its source changes. Vite serves the console and passes /v1 on to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { install, ROOT } from './workspace.mjs';

install();

const tsx = createRequire(import.meta.url).resolve('tsx/cli');
const server = spawn(
  process.execPath,
  [tsx, 'watch', '--clear-screen=false', '--conditions=@stowage/source', 'apps/server/src/main.ts'],
  {
    cwd: ROOT,
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { ...process.env, PUBLIC_URL: 'http://localhost:5173' },
  },
);
process.on('exit', () => server.kill());
process.on('SIGINT', () => process.exit());

const { createServer } = await import('vite');
const vite = await createServer({ root: join(ROOT, 'apps/console'), clearScreen: false });
await vite.listen();

await once(server, 'exit');
await vite.close();
