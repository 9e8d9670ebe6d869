// Runs Storybook beside its backend. Arguments go to `storybook dev`, and may name another port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startBackend } from './backend';

const backend = await startBackend();
const options = ['--host=localhost', '--port=6006', '--no-open', '--no-version-updates'];
const storybook = spawn(
  process.execPath,
  ['node_modules/storybook/dist/bin/dispatcher.js', 'dev', ...options, ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, STORIES_BACKEND: backend.url } },
);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => storybook.kill());
[process.exitCode] = await once(storybook, 'exit');
await backend.stop();
