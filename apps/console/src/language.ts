// The language is chosen once, before any string is read. Choosing another loads the page again.
import type { LanguageTag } from '@stowage/react-core/languages';
import { stored } from './stored';

/** The profile's choice as this browser last saw it, which is known before anyone has signed in. */
export const storedLanguage = stored<LanguageTag>('stowage-language');

/** Loads the page again if this is another language, and the browser can remember it. */
export function chooseLanguage(tag: LanguageTag | undefined): void {
  if (tag === storedLanguage.read()) return;
  if (tag) storedLanguage.write(tag);
  else storedLanguage.clear();
  if (tag === storedLanguage.read()) location.reload();
}

const chosen = storedLanguage.read();
const wanted = chosen ? [chosen] : navigator.languages;

const tools = /^en\b/.test(wanted[0] ?? 'en')
  ? undefined
  : await import('@stowage/react-core/languages').catch(() => undefined);

export const language = tools?.matchLanguage(wanted) ?? 'en';

const ownLocale = new Intl.DateTimeFormat().resolvedOptions().locale;

/** Numbers and dates are written the browser's way, unless that is another language's. */
export const locale =
  !tools || language === 'en' || tools.matchLanguage([ownLocale]) === language
    ? ownLocale
    : language;

Object.assign(document.documentElement, { lang: language, dir: language === 'ar' ? 'rtl' : 'ltr' });

/** One of the console's catalogues in that language, or in English if its pack can't be had. */
export async function localize<Strings extends object>(
  name: 'console' | 'visit',
  english: Strings,
) {
  if (!tools || language === 'en') return english;
  const pack = await import(`./packs/${language}.json`).catch(() => undefined);
  return tools.translateWith(pack?.default[name] ?? {}, english, language, locale);
}
