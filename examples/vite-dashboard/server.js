import { createCdnClient, unwrap } from '@stowage/api-client';
import cookieParser from 'cookie-parser';
import express from 'express';

const { STOWAGE_URL = 'http://localhost:8080', STOWAGE_KEY, PORT = 3000 } = process.env;
if (!STOWAGE_KEY) throw new Error('Set STOWAGE_KEY to an API key from the workspace settings.');

const stowage = createCdnClient({ baseUrl: STOWAGE_URL, apiKey: STOWAGE_KEY });

const customers = [
  { id: 'bakery', name: 'Sample Bakery' },
  { id: 'studio', name: 'Sample Studio' },
];

// A stand-in for your sign-in: here anyone may be either customer.
const customerOf = ({ cookies }) => customers.find(({ id }) => id === cookies.id) ?? customers[0];

const app = express().use(cookieParser(), express.json());

app.get('/api/session', (request, response) => {
  response.json({ stowageUrl: STOWAGE_URL, customer: customerOf(request), customers });
});

app.post('/api/session/:id', (request, response) => {
  response.cookie('id', request.params.id, { httpOnly: true, sameSite: 'lax' }).end();
});

// The session decides whose folder it is, never the request.
app.post('/api/stowage-token', async (request, response) => {
  const { id } = customerOf(request);
  const minted = await stowage.tokens.create({
    subject: id,
    root: `/customers/${id}`,
    permissions: ['files:read', 'files:write', 'files:delete', 'files:purge', 'analytics:read'],
    quota: 100 * 2 ** 20,
    expiresIn: Number(process.env.TOKEN_SECONDS ?? 900),
  });
  if (minted.ok) response.type('text').send(minted.data.token);
  else response.status(502).type('text').send(minted.error.message);
});

// A form's token can only add, and what it adds is gone in a day unless the form is sent.
app.post('/api/form-token', async (request, response) => {
  const { id } = customerOf(request);
  const minted = await stowage.tokens.create({
    subject: id,
    root: `/tickets/${id}`,
    permissions: ['files:write'],
    addOnly: true,
    temporary: 24 * 3600,
    maxFileSize: 10 * 2 ** 20,
  });
  if (minted.ok) response.type('text').send(minted.data.token);
  else response.status(502).type('text').send(minted.error.message);
});

app.post('/api/tickets', async (request, response) => {
  const root = `/tickets/${customerOf(request).id}/`;
  const ids = [request.body?.attachments ?? []].flat().map(String);
  if (ids.length > 3) return response.status(400).type('text').send('Attach 3 files at most.');

  // The ids come from the browser, and the key can read every customer's files.
  for (const id of ids) {
    const found = await stowage.files.get({ id });
    if (!found.ok || found.data.kind !== 'file' || !found.data.path.startsWith(root)) {
      return response.status(400).type('text').send('A file is missing. Attach it again.');
    }
  }
  for (const id of ids) await unwrap(stowage.files.annotate({ id, expiresAt: null }));
  // Save the ticket here, with its ids.
  response.type('text').send('Thank you. We have your request.');
});

if (process.argv.includes('--dev')) {
  const { createServer } = await import('vite');
  app.use((await createServer({ server: { middlewareMode: true } })).middlewares);
} else {
  app.use(express.static('dist'));
}

const server = app.listen(PORT, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Open http://127.0.0.1:${server.address().port}`);
});
