// node server.js <name> <folder> <port>
import { createReadStream, createWriteStream, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

const [name, folder, port] = process.argv.slice(2);

const SERVERS = {
  /** The most that Node's HTTP server can do. */
  bare() {
    const files = new Map(
      readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => [`/${name}`, readFileSync(join(folder, name))]),
    );
    return (request, response) => {
      const body = files.get(request.url) ?? '';
      const headers = { 'content-type': 'application/octet-stream', 'content-length': body.length };
      response.writeHead(200, headers).end(body);
    };
  },

  async sirv() {
    return (await import('sirv')).default(folder, { etag: true });
  },

  async ipx() {
    const { createIPX, createIPXNodeHandler, ipxFSStorage } = await import('ipx');
    return createIPXNodeHandler(createIPX({ storage: ipxFSStorage({ dir: folder }) }));
  },

  /** A plain stream to a synced file, and back. */
  stream: () => async (request, response) => {
    const file = join(folder, basename(request.url));
    if (request.method === 'POST')
      await pipeline(request, createWriteStream(file, { flush: true }));
    else if (request.url !== '/') return pipeline(createReadStream(file), response);
    response.end();
  },
};

createServer({ requestTimeout: 0 }, await SERVERS[name]()).listen(Number(port), '127.0.0.1');
