// The minifier, in a process of its own, which can be killed when a file takes too long. This file is
// JavaScript because it starts without the loader that runs TypeScript in development and in tests.
import { transform } from 'esbuild';

/** @import { Job, Outcome } from './minify' */

/** As in `*zoom: 1`, which browsers pass over and esbuild keeps. */
const STAR_HACK = 'Expected identifier but found "*"';

/**
 * @param {Job} job
 * @returns {Promise<Outcome>}
 */
async function minify({ source, language }) {
  try {
    // With no `format`, top-level names are kept: other scripts on the page may use them.
    const { code, warnings } = await transform(source, {
      loader: language,
      minify: true,
      legalComments: 'inline',
      ...(language === 'css' && { charset: 'utf8' }),
    });
    // esbuild reads on past bad CSS, and may not make the same of it as a browser.
    const fault = warnings.find(({ id, text }) => id === 'css-syntax-error' && text !== STAR_HACK);
    return fault ? problemOf(fault) : { code: language === 'css' ? code.trimEnd() : code };
  } catch (error) {
    const [first] = /** @type {import('esbuild').TransformFailure} */ (error).errors ?? [];
    if (!first) throw error;
    return problemOf(first);
  }
}

/** @param {import('esbuild').Message} message */
function problemOf({ text, location }) {
  return { problem: text, line: location?.line };
}

process.on('message', async (/** @type {Job} */ job) => process.send?.(await minify(job)));
