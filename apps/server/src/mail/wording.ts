import { IntlMessageFormat } from 'intl-messageformat';
import ar from './packs/ar.json' with { type: 'json' };
import de from './packs/de.json' with { type: 'json' };
import en from './packs/en.json' with { type: 'json' };
import es from './packs/es.json' with { type: 'json' };
import fr from './packs/fr.json' with { type: 'json' };
import ja from './packs/ja.json' with { type: 'json' };
import ptBR from './packs/pt-BR.json' with { type: 'json' };
import zhHans from './packs/zh-Hans.json' with { type: 'json' };

/** The ICU messages of mail and notifications. */
export const PACKS = { en, de, es, fr, 'pt-BR': ptBR, ar, ja, 'zh-Hans': zhHans };

export type Language = keyof typeof PACKS;

/** English comes first, so it is the choice of a browser that takes any. */
export const LANGUAGES = Object.keys(PACKS) as Language[];

export interface Wording {
  language: Language;
  direction: 'ltr' | 'rtl';
  say(key: keyof typeof en, values?: Record<string, string | number>): string;
}

/** What a person has chosen, and what their browser asked for when they last signed in. */
export interface LanguagePreference {
  language: Language | null;
  browserLanguage: Language | null;
}

const compiled = new Map<string, IntlMessageFormat>();

/** Once for each message, since a list of notifications says the same one many times. */
function compile(language: Language, key: keyof typeof en): IntlMessageFormat {
  const id = `${language} ${key}`;
  const message = compiled.get(id) ?? new IntlMessageFormat(PACKS[language][key], language);
  compiled.set(id, message);
  return message;
}

/** In the language of the first of these people who has one. */
export function wordingFor(...people: (LanguagePreference | undefined)[]): Wording {
  const wanted = people.map((person) => person?.language ?? person?.browserLanguage);
  const language = wanted.find(Boolean) ?? 'en';
  const direction = language === 'ar' ? 'rtl' : 'ltr';
  /** Keeps a name that is written the other way from reordering the sentence around it. */
  const isolate = (value: string | number) =>
    direction === 'rtl' && typeof value === 'string' ? `\u2068${value}\u2069` : value;

  return {
    language,
    direction,
    say(key, values = {}) {
      const message = compile(language, key);
      const isolated = Object.entries(values).map(([name, value]) => [name, isolate(value)]);
      return String(message.format(Object.fromEntries(isolated)));
    },
  };
}
