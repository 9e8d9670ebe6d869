import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../scripts/workspace.mjs';

const TABLE = [/^== @tanstack\/table-core .*\n\nMIT License/m];

for (const [project, notices] of Object.entries({
  'apps/console': [
    /^== react-dom /m,
    /SIL OPEN FONT LICENSE/i,
    /markedjs NOTICES/,
    /@license DOMPurify/,
  ],
  'packages/api-client': [/^== mime /m],
  'packages/react-analytics': TABLE,
  'packages/react-workspace': TABLE,
})) {
  test(`${project} ships the licences of what it bundles`, async () => {
    const text = await readFile(join(ROOT, project, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const notice of notices) expect(text).toMatch(notice);
  });
}
