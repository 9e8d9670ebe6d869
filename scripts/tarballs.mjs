import { join } from 'node:path';
import { pack } from './pack.mjs';
import { ROOT } from './workspace.mjs';

await pack();
console.log(`\nIn your app:\n\n  npm install "${join(ROOT, 'tarballs')}"/*.tgz\n`);
