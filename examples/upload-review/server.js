import { createCdnClient, unwrap } from '@stowage/api-client';
import express from 'express';
import { Webhook } from 'standardwebhooks';
import { findFault } from './checks.js';

const {
  STOWAGE_URL = 'http://localhost:8080',
  STOWAGE_KEY,
  STOWAGE_WEBHOOK_SECRET,
  PORT = 3000,
} = process.env;
if (!STOWAGE_KEY) throw new Error('Set STOWAGE_KEY to an API key from the workspace settings.');
if (!STOWAGE_WEBHOOK_SECRET) throw new Error("Set STOWAGE_WEBHOOK_SECRET to the webhook's secret.");

const stowage = createCdnClient({ baseUrl: STOWAGE_URL, apiKey: STOWAGE_KEY });
const verifier = new Webhook(STOWAGE_WEBHOOK_SECRET);

/** Decides on one version. An event may come twice, so doing this twice does no harm. */
async function review(uuid) {
  const found = await stowage.files.get({ uuid });
  if (found.status === 404) return;
  const file = await unwrap(found);
  if (file.status !== 'pending') return;

  const blob = await unwrap(stowage.files.download(file));
  const reason = await findFault(file, Buffer.from(await blob.arrayBuffer()));
  await unwrap(stowage.files.review({ uuid, decision: reason ? 'reject' : 'approve', reason }));
  console.log(`${file.path}: ${reason ?? 'approved'}`);
}

const app = express();

app.post('/api/stowage-token', async (_request, response) => {
  // A stand-in for your sign-in.
  const customer = { id: 'bakery', name: 'Sample Bakery' };
  const { token } = await unwrap(
    stowage.tokens.create({
      subject: customer.id,
      name: customer.name,
      root: `/customers/${customer.id}`,
      permissions: ['files:read', 'files:write'],
      allowedTypes: ['pdf', 'image/*'],
      maxFileSize: 20_000_000,
      metadata: { customer: customer.id },
      review: true,
    }),
  );
  response.type('text').send(token);
});

// The signature is of the body as it came, so it is taken as text.
app.post(
  '/hooks/stowage',
  express.text({ type: 'application/json' }),
  async (request, response) => {
    let event;
    try {
      event = verifier.verify(request.body, request.headers);
    } catch {
      return response.sendStatus(401);
    }
    // If this throws, the reply is a 500: the file stays pending, and Stowage sends the event again.
    if (event.data.entry?.status === 'pending') await review(event.data.uuid);
    response.end();
  },
);

const server = app.listen(PORT, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening at http://127.0.0.1:${server.address().port}`);
});
