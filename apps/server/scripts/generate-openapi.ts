// Writes the OpenAPI document, and the client's wire types from it. With --check it writes nothing,
// and fails if the committed files differ.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { startServer } from '../src/app/server';
import { readSettings } from '../src/base/config';

const dataDir = await mkdtemp(join(tmpdir(), 'stowage-openapi-'));
const server = await startServer(readSettings({ PORT: '0', CDN_PORT: '0', DATA_DIR: dataDir }));
const response = await fetch(`http://127.0.0.1:${server.deps.config.port}/v1/openapi.json`);
const document = (await response.json()) as OpenAPI3;
await server.close();
await rm(dataDir, { recursive: true });
if (!response.ok) throw new Error(`The server gave no document: ${JSON.stringify(document)}`);

const types = astToString(await openapiTS(document, { defaultNonNullable: false }));
const outputs = {
  '../openapi.json': `${JSON.stringify(document, null, 2)}\n`,
  '../../../packages/api-client/src/wire.gen.ts': `// Generated from openapi.json by \`npm run generate\`.\n${types}`,
};

for (const [path, content] of Object.entries(outputs)) {
  const file = fileURLToPath(new URL(path, import.meta.url));
  if (!process.argv.includes('--check')) {
    await writeFile(file, content);
  } else if ((await readFile(file, 'utf8')) !== content) {
    console.error(`${file} does not match the server's routes. Run \`npm run generate\`.`);
    process.exitCode = 1;
  }
}
