import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

/** Where the built packages and React are found from. */
const CONSOLE = fileURLToPath(new URL('../apps/console', import.meta.url));

export const STORAGE = `
  import { CdnProvider, FileBrowser } from '@stowage/react-storage';
  import '@stowage/react-storage/styles.css';
`;

/**
 * A partner's site on 127.0.0.1, which is another site than the server's localhost. Its page
 * renders `jsx` from the built packages, and its backend hands out `mintToken()` at /token.
 */
export async function startPartnerSite({
  jsx,
  mintToken,
  css = '',
  imports = STORAGE,
  resolveDir = CONSOLE,
  minify = false,
}) {
  const { outputFiles } = await build({
    stdin: {
      loader: 'jsx',
      resolveDir,
      contents: `
        ${imports}
        import { StrictMode } from 'react';
        import { createRoot } from 'react-dom/client';

        const getToken = async () => (await fetch('/token')).text();
        createRoot(document.querySelector('main')).render(<StrictMode>${jsx}</StrictMode>);
      `,
    },
    bundle: true,
    minify,
    splitting: true,
    format: 'esm',
    jsx: 'automatic',
    outdir: '/',
    write: false,
    // esbuild would not warn about these files under a host's node_modules.
    logLevel: 'error',
  });
  const page = `<!doctype html><html lang="en"><title>Partner</title>
    <link rel="stylesheet" href="/stdin.css"><style>${css}</style>
    <button>Host's button</button><main></main><script type="module" src="/stdin.js"></script>`;

  const site = createServer(async ({ url }, response) => {
    const file = outputFiles.find(({ path }) => path === url);
    if (url === '/token') response.end(await mintToken());
    else if (file) response.setHeader('content-type', TYPES[extname(url)]).end(file.contents);
    else response.setHeader('content-type', 'text/html; charset=utf-8').end(page);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${site.address().port}`,
    stop: () => site.close().closeAllConnections(),
  };
}
