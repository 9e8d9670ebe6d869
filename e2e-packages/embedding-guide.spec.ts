import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { upload } from '../e2e/console-steps';
import { test as base } from '../e2e/fixtures';
import { createCdnClient } from '../packages/api-client/src/index';
import { freePorts } from '../scripts/services/start.mjs';
import { ROOT } from '../scripts/workspace.mjs';
import { withFiles } from '../testing/people';
import { outsideFolder, tarballs } from './outside';

const GUIDE = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8');

/** The block of code that follows some words of the guide. */
const codeAfter = (words) => /^```\w+\n(.*?)^```/ms.exec(GUIDE.split(words)[1])[1];

const test = base.extend({
  /** The guide's folder, whose files differ from the guide's only in their ports. */
  async app({ server }, use) {
    const folder = await outsideFolder();
    const [port] = await freePorts(1);
    const started = [];
    const install = codeAfter('3. Install.').replace('../stowage/tarballs/*.tgz', '"$@"');
    await folder.run('sh', ['-ec', install, 'sh', ...tarballs]);

    await use({
      save(name, edit = (code) => code) {
        const code = codeAfter(`this as \`${name}\``)
          .replaceAll('3000', port)
          .replaceAll('http://localhost:8080', server.url);
        return writeFile(join(folder.path, name), edit(code));
      },
      async start(script, STOWAGE_KEY, ready?) {
        await started.pop()?.stop();
        started.push(await folder.serve('node', [script], { STOWAGE_KEY }, ready));
        return started[0].url;
      },
    });
    await started.pop()?.stop();
    await folder.remove();
  },
});

test.setTimeout(600_000);

test('the embedding guide leads from an empty folder to two customers and their changes', async ({
  page,
  server,
  app,
}) => {
  // `npm start` would see to the build first, which the server under test is running from.
  const setUp = codeAfter('2. Make an API key.').replace(
    'npm start --',
    'node apps/server/dist/main.js',
  );
  const env = { PATH: process.env.PATH, DATA_DIR: server.dataDir };
  const { apiKey: secret } = JSON.parse(execFileSync('sh', ['-c', setUp], { cwd: ROOT, env }));
  const owner = withFiles(createCdnClient({ baseUrl: server.url, apiKey: secret }));
  for (const name of ['server.js', 'main.jsx', 'index.html', 'follow.js']) await app.save(name);

  async function uploadAsItsCustomer(name) {
    await page.goto(await app.start('server.js', secret));
    await upload(page, name, name);
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(page.getByRole('row')).toHaveText([/^Name/, new RegExp(`^${name}`)]);
    await page.goto('about:blank');
  }

  await uploadAsItsCustomer('first.txt');
  await app.save('server.js', (code) => code.replace('customer-1', 'customer-2'));
  await uploadAsItsCustomer('second.txt');

  expect(await owner.contents()).toEqual([
    '/customers/customer-1/first.txt@1',
    '/customers/customer-2/second.txt@1',
  ]);
  await app.start(
    'follow.js',
    secret,
    /^customer-2 created \/customers\/customer-2\/second\.txt$/m,
  );
});
