import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { startBuiltServer } from '../e2e/built-server';
import { createCdnClient, unwrap } from '../packages/api-client/src/index';
import { defaultApiKeyPermissions } from '../packages/api-client/src/rules';
import { freePorts } from '../scripts/services/start.mjs';
import { ROOT } from '../scripts/workspace.mjs';
import { workspaceOwner } from '../testing/people';
import { ALLOW_RECEIVERS, startReceiver } from '../testing/webhook-receiver';
import { outsideFolder, tarballs } from './outside';

const GUIDE = readFileSync(join(ROOT, 'docs/backend.md'), 'utf8');

/** All the guide's code in one language, as one program. */
const codeIn = (language) =>
  Array.from(
    GUIDE.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
    ([, code]) => code,
  ).join('');

let server: Awaited<ReturnType<typeof startBuiltServer>>;
let example: Awaited<ReturnType<typeof outsideFolder>>;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  [server, example] = [await startBuiltServer(ALLOW_RECEIVERS), await outsideFolder()];
  const filter = (path) => !path.endsWith('node_modules');
  await cp(join(ROOT, 'examples/upload-review'), example.path, { recursive: true, filter });
  const client = tarballs.find((tarball) => tarball.includes('api-client'));
  await example.run('npm', ['install', '--no-save', client]);
});

test.afterAll(() => Promise.all([server.stop(), example.remove()]));

async function newBackend(permissions?) {
  const owner = await workspaceOwner(server);
  const { secret } = await unwrap(owner.client.apiKeys.create({ name: 'Backend', permissions }));
  return { owner, env: { STOWAGE_URL: server.url, STOWAGE_KEY: secret } };
}

const RUNNERS = {
  sh: (code, env) => example.run('sh', ['-ec', code], env),
  js(code, env) {
    const program = `const { ID: id, UUID: uuid } = process.env;\n${code}`;
    return example.run('node', ['--input-type=module', '--eval', program], env);
  },
};

for (const [language, run] of Object.entries(RUNNERS)) {
  test(`each of the guide's calls works, in ${language}`, async () => {
    const { owner, env } = await newBackend([...defaultApiKeyPermissions(), 'settings:manage']);
    const customer = await owner.customer({ root: '/customers/7', review: true });
    const { id, uuid } = await customer.upload('/invoice.pdf');
    const receiver = await startReceiver();

    const code = codeIn(language).replace('https://app.example.com/hooks/stowage', receiver.url);
    await run(code, { ...env, ID: id, UUID: uuid }).finally(receiver.stop);
    expect(await unwrap(owner.client.webhooks.list())).toMatchObject([{ url: receiver.url }]);
    expect(await owner.contents()).toEqual(['/customers/']);
  });
}

test('the example approves a sound upload, rejects another, and heeds no forged event', async () => {
  const { owner, env } = await newBackend();
  const [PORT] = await freePorts(1);
  const hook = `http://127.0.0.1:${PORT}/hooks/stowage`;
  const { secret } = await unwrap(owner.client.webhooks.create({ url: hook }));
  const backend = await example.serve('npm', ['start'], {
    ...env,
    PORT,
    STOWAGE_WEBHOOK_SECRET: secret,
  });

  try {
    const getToken = async () =>
      (await fetch(`${backend.url}/api/stowage-token`, { method: 'POST' })).text();
    const { files } = createCdnClient({ baseUrl: server.url, getToken });
    for (const file of [
      new File(['%PDF-1.7'], 'cut.pdf'),
      new File(['%PDF-1.7 %%EOF'], 'whole.pdf'),
    ]) {
      expect(await unwrap(files.upload({ file }))).toMatchObject({ status: 'pending', url: null });
    }
    await expect
      .poll(async () => (await unwrap(files.list())).entries)
      .toMatchObject([
        { status: 'rejected', reason: 'This PDF is incomplete. Export it again.', url: null },
        { status: 'available', metadata: { customer: 'bakery' } },
      ]);

    const forged = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
    expect((await fetch(hook, forged)).status).toBe(401);
  } finally {
    await backend.stop();
  }
});
