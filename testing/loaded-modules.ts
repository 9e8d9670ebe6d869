// Run as a script: starts and stops a server, and prints the CommonJS modules that this has loaded.
import { createRequire } from 'node:module';
import { startTestServer } from './start-server';

await (await startTestServer()).stop();
console.log(Object.keys(createRequire(import.meta.url).cache).join('\n'));
