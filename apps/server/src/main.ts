#!/usr/bin/env node
import { explainFailure } from './ops/commands/failures';
import { createProgram } from './ops/commands/program';
import { clearProgress } from './ops/commands/terminal';

const words = process.argv.slice(2);

try {
  await createProgram().parseAsync(words.length > 0 ? words : ['serve'], { from: 'user' });
} catch (error) {
  clearProgress();
  console.error(`stowage: ${explainFailure(error)}`);
  process.exitCode = 1;
}
