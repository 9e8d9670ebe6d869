import { createCdnClient, unwrap } from '@stowage/api-client';
import cookieParser from 'cookie-parser';
import express from 'express';

const { STOWAGE_URL = 'http://localhost:8080', STOWAGE_KEY, PORT = 3000 } = process.env;
if (!STOWAGE_KEY) throw new Error('Set STOWAGE_KEY to an API key from the workspace settings.');

const stowage = createCdnClient({ baseUrl: STOWAGE_URL, apiKey: STOWAGE_KEY });

/** A stand-in for your database. The firm has three clients, and its accountant has two of them. */
const people = [
  { id: 'bakery', name: 'Sample Bakery', role: 'client' },
  { id: 'garage', name: 'Sample Garage', role: 'client' },
  { id: 'studio', name: 'Sample Studio', role: 'client' },
  { id: 'accountant', name: 'Accountant', role: 'staff', clients: ['bakery', 'studio'] },
];

const EDIT = ['files:read', 'files:write', 'files:delete'];

/** Nobody has any permission on files but those that a grant gives. Here `*` is the year. */
function reachOf({ id, role, clients }) {
  if (role === 'staff') {
    return {
      root: '/firm/clients',
      // This shows them, in a file's activity, that the client has opened it.
      permissions: ['analytics:read'],
      grants: clients.map((id) => ({ path: `/${id}`, permissions: [...EDIT, 'files:lock'] })),
    };
  }
  return {
    root: `/firm/clients/${id}`,
    permissions: [],
    grants: [
      { path: '/*/From us', permissions: ['files:read'] },
      { path: '/*/Uploads', permissions: EDIT, own: true },
    ],
  };
}

/** Creates a folder, unless it is there. */
async function ensureFolder(path) {
  const created = await stowage.files.create({ path, kind: 'folder' });
  if (!created.ok && created.status !== 409) throw new Error(created.error.message);
}

/** Copies the template into a client's year. What the year has already stays as it is. */
async function openYear(client, year) {
  const destination = `/firm/clients/${client}/${year}`;
  const selection = { listing: { path: '/firm/template' } };
  await ensureFolder(destination);
  await unwrap(stowage.files.bulk({ action: 'copy', selection, destination, ifTaken: 'skip' }));
}

// Add to the template in the console, and each new year will have it.
for (const name of ['From us', 'Uploads', 'Working papers']) {
  await ensureFolder(`/firm/template/${name}`);
}
await unwrap(stowage.files.setAccess({ path: '/firm', access: 'private' }));
for (const { id, role } of people) {
  if (role === 'client') await openYear(id, new Date().getFullYear());
}

// A stand-in for your sign-in: here anyone may be anyone.
const personOf = ({ cookies }) => people.find(({ id }) => id === cookies.id) ?? people[0];

const app = express().use(cookieParser(), express.json());

app.get('/api/session', (request, response) => {
  response.json({ stowageUrl: STOWAGE_URL, person: personOf(request), people });
});

app.post('/api/session', ({ body }, response) => {
  response.cookie('id', body.id, { httpOnly: true, sameSite: 'lax' }).end();
});

app.post('/api/stowage-token', async (request, response) => {
  const person = personOf(request);
  const terms = { subject: person.id, name: person.name, ...reachOf(person) };
  const minted = await stowage.tokens.create(terms);
  if (minted.ok) response.type('text').send(minted.data.token);
  else response.status(502).type('text').send(minted.error.message);
});

// The key can do anything, so what it does for someone is checked here.
app.post('/api/years', async (request, response) => {
  const { client, year } = request.body;
  if (!personOf(request).clients?.includes(client)) return response.sendStatus(403);
  if (!Number.isInteger(year)) return response.sendStatus(400);
  await openYear(client, year);
  response.end();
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
