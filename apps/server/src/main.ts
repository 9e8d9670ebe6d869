#!/usr/bin/env node
import { createClientProgram } from './ops/client/program';
import { explainFailure } from './ops/commands/failures';
import { clearProgress } from './ops/commands/terminal';

const words = process.argv.length > 2 ? process.argv.slice(2) : ['serve'];

/** A client command loads neither the server nor its native modules. */
async function programFor(name?: string) {
  const client = createClientProgram();
  if (client.commands.some((command) => command.name() === name)) return client;
  return (await import('./ops/commands/program')).withServerCommands(client);
}

try {
  await (await programFor(words[0])).parseAsync(words, { from: 'user' });
} catch (error) {
  clearProgress();
  console.error(`stowage: ${explainFailure(error)}`);
  process.exitCode = 1;
}
