import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { publint } from 'publint';
import ts from 'typescript';
import { manifestOf, PACKAGES, ROOT } from '../scripts/workspace.mjs';
import { outsideFolder, tarballs } from './outside';
import { readApi } from './public-api';

const bin = (name) => join(ROOT, 'node_modules/.bin', name);

let app: Awaited<ReturnType<typeof outsideFolder>>;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  app = await outsideFolder();
  await writeFile(join(app.path, 'package.json'), '{ "type": "module" }');
  const host = ['react@19', 'react-dom@19', '@types/react@19', '@types/node@20'];
  await app.run('npm', ['install', '--strict-peer-deps', ...host, ...tarballs]);
});

test.afterAll(() => app.remove());

/** Runs a script that has `load`, as an ES module and as CommonJS, and gives what each printed. */
async function inBothFormats(script) {
  const loaders = { module: '(name) => import(name)', commonjs: 'require' };
  const outputs = [];
  for (const [type, load] of Object.entries(loaders)) {
    const code = `(async (load) => { ${script} })(${load})`;
    // Newer Nodes can require an ES module, which would hide a CommonJS build that needs one.
    const flags = [`--input-type=${type}`, '--no-experimental-require-module'];
    outputs.push(await app.run('node', [...flags, '--eval', code]));
  }
  return outputs;
}

for (const [index, project] of PACKAGES.entries()) {
  const { name, exports } = manifestOf(project);
  const tarball = tarballs[index];
  const isBundle = name === '@stowage/elements';
  const subpaths = Object.keys(exports).filter((subpath) => exports[subpath].import);
  const installed = (...path) => join(app.path, 'node_modules', name, ...path);

  test.describe(name, () => {
    test('is clean under publint and attw', async () => {
      const pack = { tarball: new Uint8Array(await readFile(tarball)).buffer };
      expect((await publint({ pack, strict: true, level: 'warning' })).messages).toEqual([]);
      const scope = isBundle
        ? ['--profile=esm-only', '--entrypoints', '.']
        : ['--entrypoints', ...subpaths];
      await app.run(bin('attw'), [tarball, '--no-definitely-typed', ...scope]);
    });

    test('holds its build, its README and the licence, and nothing else', async () => {
      const files = (await readdir(installed())).filter((file) => file !== 'CHANGELOG.md');
      expect(files.sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
      expect(await readFile(installed('LICENSE'))).toEqual(await readFile(join(ROOT, 'LICENSE')));
    });

    if (isBundle) return;

    test('imports just the dependencies that it declares', async () => {
      const { dependencies, peerDependencies } = manifestOf(project);
      const imported = new Set();
      for (const file of await readdir(installed('dist'))) {
        if (!/\.(js|d\.ts)$/.test(file)) continue;
        const code = await readFile(installed('dist', file), 'utf8');
        for (const { fileName } of ts.preProcessFile(code).importedFiles)
          if (!/^(\.|node:)/.test(fileName)) imported.add(/^(@[^/]+\/)?[^/]+/.exec(fileName)[0]);
      }
      const others = (names) => names.filter((it) => it !== name && !peerDependencies?.[it]).sort();
      // recharts has react-is as a peer.
      if (imported.has('recharts')) imported.add('react-is');
      expect(others([...imported])).toEqual(others(Object.keys(dependencies)));
    });

    for (const subpath of subpaths) {
      const entry = name + subpath.slice(1);

      test(`${entry} loads on a server, with the same exports in both formats`, async () => {
        const [esm, cjs] = await inBothFormats(
          `console.log(Object.keys(await load('${entry}')).sort().join())`,
        );
        expect(esm).toMatch(/\w/);
        expect(cjs).toBe(esm);

        for (const format of ['import', 'require']) {
          const code = await readFile(installed(exports[subpath][format]), 'utf8');
          expect(/^("use strict";\s*)?"use client";/.test(code)).toBe(name.includes('react'));
        }
      });
    }

    test('exports what its snapshot lists, with every prop described', async () => {
      const entries = subpaths.map((subpath) => [
        name + subpath.slice(1),
        installed(exports[subpath].import.replace(/js$/, 'd.ts')),
      ]);
      const { summary, undescribed } = readApi(entries);
      expect.soft(undescribed).toEqual([]);
      expect(summary).toMatchSnapshot(`${basename(project)}.txt`);
    });
  });
}

test("the READMEs' examples compile, and so do the packages' own types", async () => {
  const files = [];
  for (const project of PACKAGES) {
    const readme = await readFile(join(ROOT, project, 'README.md'), 'utf8');
    const examples = [...readme.matchAll(/^```tsx?\n(.*?)^```/gms)];
    expect(examples.length).toBeGreaterThan(0);
    for (const [index, [, code]] of examples.entries()) {
      files.push(`${basename(project)}-${index}.tsx`);
      await writeFile(join(app.path, files.at(-1)), code);
    }
  }
  const options = '--noEmit --strict --module nodenext --jsx react-jsx'.split(' ');
  await app.run(bin('tsc'), [...options, ...files]);
});

test("one package's provider renders every widget on a server, in both formats", async () => {
  const pages = await inBothFormats(`
    const { createElement } = await load('react');
    const { renderToString } = await load('react-dom/server');
    const { CdnProvider, FileBrowser, FileField, FilePicker } = await load('@stowage/react-storage');
    const { TrafficDashboard } = await load('@stowage/react-analytics');
    const { MemberTable, WorkspaceSettings } = await load('@stowage/react-workspace');
    const widgets = [FileBrowser, FileField, FilePicker, TrafficDashboard, MemberTable, WorkspaceSettings];
    const children = widgets.map((widget) => createElement(widget));
    console.log(renderToString(createElement(CdnProvider, { baseUrl: '' }, ...children)));
  `);
  for (const html of pages) {
    expect(html.match(/stw-widget/g)).toHaveLength(5);
    expect(html).toContain('Your Files');
    expect(html).toContain('type="file"');
  }
});

test('the elements load on a server, and have a manifest of every tag', async () => {
  await app.run('node', ['--input-type=module', '--eval', "import '@stowage/elements'"]);
  const file = join(app.path, 'node_modules/@stowage/elements/dist/custom-elements.json');
  const [{ declarations }] = JSON.parse(await readFile(file, 'utf8')).modules;
  expect(declarations).toHaveLength(6);
  expect(declarations[0].attributes).toContainEqual(expect.objectContaining({ name: 'token-url' }));
});
