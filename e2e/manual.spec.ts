import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { unwrap } from '../packages/api-client/src/index';
import { ROOT } from '../scripts/workspace.mjs';
import { workspaceOwner } from '../testing/people';
import { test } from './fixtures';

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const prose = (page) => read(page).replace(/^```.*?^```/gms, '');

const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('the README leads to every page, and no link or anchor is broken', () => {
  const reached = new Set(['README.md', 'examples/README.md']);
  const broken = [];
  for (const page of reached) {
    for (const [, link] of prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)) {
      const [path, anchor] = link.split('#');
      const target = path ? relative(ROOT, join(ROOT, dirname(page), path)) : page;
      const works =
        existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
      if (!works) broken.push(`${page}: ${link}`);
      else if (target.endsWith('.md')) reached.add(target);
    }
  }
  expect(broken).toEqual([]);
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  expect(pages.filter((name) => !reached.has(join('docs', name)))).toEqual([]);
});

test("the manual's deploy script uploads what has changed, and rolls a release back", async ({
  server,
}, testInfo) => {
  const owner = await workspaceOwner(server);
  const { secret } = await unwrap(owner.client.apiKeys.create({ name: 'Deploy' }));
  const [, script] = /^```js\n(.*?)^```/ms.exec(read('docs/sites.md'));

  async function deploy(release, files = {}) {
    const folder = testInfo.outputPath(release);
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    }
    const { stdout } = await promisify(execFile)(
      process.execPath,
      // With --eval, no script's name comes before the arguments.
      ['--input-type=module', '--eval', script, 'deploy.mjs', folder],
      { cwd: join(ROOT, 'apps/console'), env: { STOWAGE_URL: server.url, STOWAGE_KEY: secret } },
    );
    return stdout.split('\n').filter(Boolean);
  }
  const served = async (path) =>
    (await fetch(`${server.cdnUrl}/${owner.workspace.path}${path}`)).text();

  const site = { 'index.html': 'home', 'css/cafe\u0301.css': 'same', '.env': 'secret' };
  const first = await deploy('first', { ...site, 'js/app.js': 'one' });
  expect(first).toHaveLength(3);
  expect(first.at(-1)).toBe('/index.html');

  expect(await deploy('second', { ...site, 'js/app.js': 'two' })).toEqual(['/js/app.js']);
  expect(await served('/js/app.js')).toBe('two');

  expect(await deploy('first')).toEqual(['/js/app.js']);
  expect(await served('/js/app.js')).toBe('one');
  expect(await deploy('first')).toEqual([]);
});
