/** The languages that have a pack, each by its own name. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  'pt-BR': 'Português (Brasil)',
  ar: 'العربية',
  ja: '日本語',
  'zh-Hans': '简体中文',
};

export type LanguageTag = keyof typeof LANGUAGES;

/** The first of these BCP 47 tags that a pack serves, as `de` does `de-AT`. Otherwise English. */
export function matchLanguage(wanted: readonly string[]): LanguageTag {
  const tags = Object.keys(LANGUAGES) as LanguageTag[];
  const matches = wanted.flatMap((one) => tags.filter((tag) => writingOf(tag) === writingOf(one)));
  return matches[0] ?? 'en';
}

/** None for what isn't a tag, such as the `C` of a system without a locale. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag.replaceAll('_', '-')).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}
