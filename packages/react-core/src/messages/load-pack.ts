import { matchLanguage } from './language-tags';
import { type Pack, translateWith } from './pack';

const CATALOGUES = ['core', 'storage', 'analytics', 'workspace'];

/** Gives a package's strings in the pack's language. */
export type ApplyPack = <Strings extends object>(
  name: string,
  english: Strings,
  locale?: string,
) => Strings;

/** None for English, and for a language that has no pack. */
export async function loadPack(wanted: string): Promise<ApplyPack | undefined> {
  const language = matchLanguage([wanted]);
  if (language === 'en') return undefined;
  const packs: Pack[] = await Promise.all(
    CATALOGUES.map(async (name) => (await import(`../packs/${language}/${name}.json`)).default),
  );
  return (name, english, locale) => {
    const pack = packs[CATALOGUES.indexOf(name)] ?? {};
    // English has only the server's words for these, so the pack gives their keys too.
    const refusals = Object.keys(pack.refusals ?? {}).map((key) => [key, String]);
    const shape = pack.refusals ? { ...english, refusals: Object.fromEntries(refusals) } : english;
    return translateWith(pack, shape, language, locale);
  };
}
