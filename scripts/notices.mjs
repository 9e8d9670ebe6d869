// Bundling and minifying drop the licences of other people's code, so each build writes them out.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FILE_NAME = 'THIRD-PARTY-NOTICES.txt';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;
/** All that marks some code which a package has itself copied in, such as DOMPurify in Monaco. */
const LICENCE_COMMENT = /\/\*! @license.*?\*\//gs;

/**
 * Writes the notices into a tsup build that bundles any package.
 * @type {import('esbuild').Plugin}
 */
export const libraryNotices = {
  name: 'notices',
  setup({ initialOptions: { outdir = '' }, onEnd }) {
    onEnd(({ metafile }) => {
      const text = noticesOf(Object.keys(metafile?.inputs ?? {}).map((file) => resolve(file)));
      if (!text) return;
      mkdirSync(outdir, { recursive: true });
      writeFileSync(join(outdir, FILE_NAME), text);
    });
  },
};

/**
 * Writes the notices into a Vite build. Vite's own `build.license` misses Monaco's notice file.
 * @type {import('vite').Plugin}
 */
export const appNotices = {
  name: 'notices',
  generateBundle(_options, bundle) {
    const files = Object.values(bundle).flatMap((output) =>
      output.type === 'chunk'
        ? output.moduleIds
        : output.originalFileNames.map((file) => resolve(this.environment.config.root, file)),
    );
    this.emitFile({ type: 'asset', fileName: FILE_NAME, source: noticesOf(files) });
  },
};

/**
 * The licences of the packages that these files belong to.
 * @param {string[]} files
 */
function noticesOf(files) {
  /** @type {Map<string, string[]>} */
  const comments = new Map();
  for (const file of files) {
    const folder = PACKAGE_FOLDER.exec(file)?.[0];
    // A bundler also lists modules of its own making, which are not on the disk.
    if (!folder || !existsSync(file)) continue;
    const found = readFileSync(file, 'utf8').match(LICENCE_COMMENT) ?? [];
    comments.set(folder, [...(comments.get(folder) ?? []), ...found]);
  }
  const notices = [...comments].map(([folder, found]) => noticeOf(folder, found));
  return [...new Set(notices)].sort().join('\n\n');
}

/**
 * @param {string} folder
 * @param {string[]} comments
 */
function noticeOf(folder, comments) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} is bundled, and names no licence.`);
    texts.push(`By ${author?.name ?? author ?? 'its authors'}. The package has no licence file.`);
  }
  const heading = `== ${name} ${version} (${license ?? 'see below'}) ==`;
  return `${[heading, ...texts, ...new Set(comments)].join('\n\n')}\n`;
}
