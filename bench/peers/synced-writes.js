// The least that a durable upload can cost: it syncs each body, and the folder that names it.
import { randomUUID } from 'node:crypto';
import { open, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';

const [folder] = process.argv.slice(2);

const server = createServer(async (request, response) => {
  await writeFile(join(folder, randomUUID()), request, { flush: true });
  const directory = await open(folder);
  await directory.sync();
  await directory.close();
  response.end();
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
