// A backend with no packages. In any language, it is one request to Stowage.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

const { STOWAGE_URL = 'http://localhost:8080', STOWAGE_KEY, PORT = 3000 } = process.env;
if (!STOWAGE_KEY) throw new Error('Set STOWAGE_KEY to an API key from the workspace settings.');

const page = await readFile(new URL('index.html', import.meta.url), 'utf8');

// A stand-in for your sign-in: here everyone is the same customer.
const customer = 'bakery';

async function mintToken() {
  const reply = await fetch(`${STOWAGE_URL}/v1/embed/tokens`, {
    method: 'POST',
    headers: { authorization: `Bearer ${STOWAGE_KEY}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      subject: customer,
      root: `/customers/${customer}`,
      permissions: ['files:read', 'files:write', 'files:delete'],
    }),
  });
  const { token, message } = await reply.json();
  if (!reply.ok) throw new Error(message);
  return token;
}

const server = createServer(({ method, url }, response) => {
  if (method === 'POST' && url === '/api/stowage-token') {
    mintToken().then(
      (token) => response.end(token),
      (error) => response.writeHead(502).end(error.message),
    );
  } else {
    response.setHeader('content-type', 'text/html').end(page.replace('STOWAGE_URL', STOWAGE_URL));
  }
}).listen(PORT, '127.0.0.1', () => console.log(`Open http://127.0.0.1:${server.address().port}`));
