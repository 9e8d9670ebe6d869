import { type TransformFailure, transform as transformScript } from 'esbuild';
import { Features, transform as transformStyles } from 'lightningcss';
import { Refusal } from '../errors';

export type Language = 'css' | 'js';

/** Refuses, with the line at fault, what doesn't parse. */
export async function minify(source: string, language: Language): Promise<string> {
  return language === 'js' ? minifyScript(source) : minifyStyles(source);
}

async function minifyScript(source: string): Promise<string> {
  // With no `format`, top-level names are kept: other scripts on the page may use them.
  const { code } = await transformScript(source, { minify: true }).catch(
    (error: TransformFailure) => {
      const [first] = error.errors ?? [];
      throw first ? syntaxError(first.text, first.location?.line) : error;
    },
  );
  return code;
}

function minifyStyles(source: string): string {
  try {
    const { code } = transformStyles({
      filename: 'input.css',
      code: Buffer.from(source),
      minify: true,
      // Otherwise `min-width` is rewritten in a range syntax that older browsers ignore.
      include: Features.MediaQueries,
    });
    return code.toString();
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw syntaxError(message, loc?.line);
  }
}

function syntaxError(message: string, line: number | undefined): Refusal {
  return new Refusal('minify_failed', line ? `Line ${line}: ${message}` : message);
}
