import { matchLanguage } from './language-tags';
import { type Pack, translateWith } from './pack';

const PACKS = {
  ar: () => import('../packs/ar.json'),
  de: () => import('../packs/de.json'),
  es: () => import('../packs/es.json'),
  fr: () => import('../packs/fr.json'),
  ja: () => import('../packs/ja.json'),
  'pt-BR': () => import('../packs/pt-BR.json'),
  'zh-Hans': () => import('../packs/zh-Hans.json'),
};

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
  const catalogues: Record<string, Pack> = (await PACKS[language]()).default;
  return (name, english, locale) => {
    const translated = translateWith(catalogues[name] ?? {}, english, language, locale);
    // English has no words of its own for these, but the server's.
    return name === 'core' ? { ...translated, refusals: catalogues.refusals } : translated;
  };
}
