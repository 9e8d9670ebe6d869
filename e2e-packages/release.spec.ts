import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { APPS, manifestOf, PACKAGES, ROOT } from '../scripts/workspace.mjs';
import { outsideFolder } from './outside';

test('a changeset for one package moves them all, and the apps follow', async () => {
  const copy = await outsideFolder();
  const manifests = ['.', ...PACKAGES, ...APPS].map((project) => `${project}/package.json`);
  for (const file of [...manifests, 'pnpm-workspace.yaml', '.changeset/config.json'])
    await cp(join(ROOT, file), join(copy.path, file));
  await writeFile(
    join(copy.path, '.changeset/rehearsal.md'),
    "---\n'@stowage/react-storage': major\n---\n\nA change to rehearse with.\n",
  );
  await copy.run(join(ROOT, 'node_modules/.bin/changeset'), ['version']);

  const read = (project, file) => readFile(join(copy.path, project, file), 'utf8');
  const next = `${Number.parseInt(manifestOf(PACKAGES[0]).version, 10) + 1}.0.0`;
  for (const project of [...PACKAGES, ...APPS]) {
    const { version, dependencies } = JSON.parse(await read(project, 'package.json'));
    if (PACKAGES.includes(project)) expect(version).toBe(next);
    for (const [name, range] of Object.entries(dependencies))
      if (name.startsWith('@stowage/')) expect(range).toBe(`^${next}`);
  }
  expect(await read('packages/react-storage', 'CHANGELOG.md')).toContain('A change to rehearse');
  await copy.remove();
});

test('a release is a dry run by default, of every package in order', async () => {
  test.setTimeout(600_000);
  const shell = await outsideFolder();
  const output = await shell.run('node', [join(ROOT, 'scripts/release.mjs')]);
  expect(output.match(/^\+ .*/gm)).toEqual(
    PACKAGES.map(manifestOf).map(({ name, version }) => `+ ${name}@${version}`),
  );
  expect(output).toContain('That was a dry run');
  await shell.remove();
});
