import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../scripts/workspace.mjs';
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
