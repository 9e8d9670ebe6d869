import { createCdnClient, unwrap } from '@stowage/api-client';
import { sandbox } from '../../../../.storybook/sandbox';

/** A story's loader: some real uploads and downloads, and a token that may see them. */
export const withTraffic = sandbox({
  files: {
    '/app.js': 'console.log(1);\n'.repeat(4000),
    '/styles.css': 'a { color: teal }\n'.repeat(500),
    '/docs/guide.md': '# Guide\n'.repeat(90),
  },
  async prepare({ files }) {
    const entries = await unwrap(files.listAll());
    const urls = entries.flatMap((entry) => ('url' in entry && entry.url) || []);
    const visits = urls.flatMap((url, index) => Array(4 + 6 * index).fill(url));
    await Promise.all(visits.map((url) => fetch(url)));
  },
  token: { root: '/', permissions: ['analytics:read', 'settings:read'] },
});

export const withoutPermission = sandbox();

/** A server that never answers. */
export function stalled() {
  return { client: createCdnClient({ baseUrl: '', fetch: () => new Promise(() => {}) }) };
}

export function unreachable() {
  const fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  return { client: createCdnClient({ baseUrl: '', fetch }) };
}
