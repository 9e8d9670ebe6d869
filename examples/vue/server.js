import { createCdnClient } from '@stowage/api-client';
import express from 'express';

const { STOWAGE_URL = 'http://localhost:8080', STOWAGE_KEY, PORT = 3000 } = process.env;
if (!STOWAGE_KEY) throw new Error('Set STOWAGE_KEY to an API key from the workspace settings.');

const stowage = createCdnClient({ baseUrl: STOWAGE_URL, apiKey: STOWAGE_KEY });

// A stand-in for your sign-in: here everyone is the same customer.
const customer = 'bakery';

const app = express();

app.get('/api/session', (_request, response) => response.json({ stowageUrl: STOWAGE_URL }));

app.post('/api/stowage-token', async (_request, response) => {
  const minted = await stowage.tokens.create({
    subject: customer,
    root: `/customers/${customer}`,
    permissions: ['files:read', 'files:write', 'files:delete'],
  });
  if (minted.ok) response.type('text').send(minted.data.token);
  else response.status(502).type('text').send(minted.error.message);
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
