import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { openAs, test } from '../e2e/fixtures';
import { ROOT } from '../scripts/workspace.mjs';
import { imageIn, photo } from '../testing/images';
import { workspaceOwner } from '../testing/people';
import { outsideFolder } from './outside';

const SOURCES = {
  async 'the tarball from npm pack'(app) {
    return `./${(await app.run('npm', ['pack', '--silent', ROOT])).trim()}`;
  },
  // What is committed: npm clones the repository, and builds the clone.
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

/**
 * better-sqlite3's installer takes a prebuilt binary, or else compiles for minutes, and a git
 * install runs it twice. This offers it the checkout's binary as the prebuilt one.
 */
async function offerPrebuiltSqlite(app) {
  const require = createRequire(import.meta.url);
  const { version } = require('better-sqlite3/package.json');
  const { platform, arch, versions } = process;
  const archive = `prebuilds/better-sqlite3-v${version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  const from = dirname(require.resolve('better-sqlite3/package.json'));
  await mkdir(join(app.path, 'prebuilds'));
  await app.run('tar', ['-czf', archive, '-C', from, 'build/Release/better_sqlite3.node']);
  return { npm_config_better_sqlite3_local_prebuilds: join(app.path, 'prebuilds') };
}

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from ${source}, the server does its main job`, async ({ page }) => {
    test.setTimeout(1_200_000);
    const app = await outsideFolder();
    await writeFile(join(app.path, 'package.json'), '{}');
    await app.run('npm', ['install', await locate(app)], await offerPrebuiltSqlite(app));

    const running = await app.serve('node_modules/.bin/stowage', [], { PORT: '0', CDN_PORT: '0' });
    try {
      const server = { url: running.url, dataDir: join(app.path, 'data') };
      // Registers, enters the mailed code and creates a workspace.
      const owner = await workspaceOwner(server);
      const original = await photo();
      const { latestUrl } = await owner.upload('/sunrise.jpg', original);

      const delivered = await fetch(`${latestUrl}?download`);
      expect(Buffer.from(await delivered.arrayBuffer()).equals(original)).toBe(true);
      expect(await imageIn(await fetch(`${latestUrl}?w=200`))).toMatchObject({ width: 200 });

      // Minifying runs in a script of its own, which the package must ship too.
      await owner.client.workspaces.saveSettings({ minify: true });
      const styles = await owner.upload('/site.css', 'a {\n  color: red;\n}\n');
      expect(await (await fetch(styles.latestUrl)).text()).toBe('a{color:red}');

      await openAs(page, server, owner);
      await expect(page.getByRole('row', { name: 'sunrise.jpg' })).toBeVisible();
      await page.close();
    } finally {
      await running.stop();
      await app.remove();
    }
  });
}
