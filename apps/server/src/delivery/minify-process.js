// The minifiers, in a process of their own. Lightning CSS is synchronous, and deep nesting
// overflows its native stack, which would end the whole server from a thread. This file is
// JavaScript because it starts without the loader that runs TypeScript in development and in tests.
import { transform as transformScript } from 'esbuild';
import { Features, transform as transformStyles } from 'lightningcss';

/** @import { Job, Outcome } from './minify' */

/**
 * @param {string} source
 * @returns {Promise<Outcome>}
 */
async function minifyScript(source) {
  try {
    // With no `format`, top-level names are kept: other scripts on the page may use them.
    return { code: (await transformScript(source, { minify: true })).code };
  } catch (error) {
    const [first] = /** @type {import('esbuild').TransformFailure} */ (error).errors ?? [];
    if (!first) throw error;
    return { problem: first.text, line: first.location?.line };
  }
}

/**
 * @param {string} source
 * @returns {Outcome}
 */
function minifyStyles(source) {
  try {
    const { code } = transformStyles({
      filename: 'input.css',
      code: Buffer.from(source),
      minify: true,
      // Otherwise `min-width` is rewritten in a range syntax that older browsers ignore.
      include: Features.MediaQueries,
    });
    return { code: code.toString() };
  } catch (error) {
    const { message, loc } = /** @type {Error & { loc?: { line: number } }} */ (error);
    return { problem: message, line: loc?.line };
  }
}

process.on('message', async (/** @type {Job} */ { source, language }) => {
  process.send?.(language === 'js' ? await minifyScript(source) : minifyStyles(source));
});
