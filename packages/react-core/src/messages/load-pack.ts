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
    const translated = translateWith(pack, english, language, locale);
    // English has no words of its own for these, but the server's.
    return pack.refusals ? { ...translated, refusals: pack.refusals } : translated;
  };
}
