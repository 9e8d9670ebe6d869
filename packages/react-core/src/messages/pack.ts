import { IntlMessageFormat } from 'intl-messageformat';
import { isolated } from './language';

/**
 * A catalogue in another language. Where the English is a function, it has an ICU message, in which
 * `{0}` is the first argument, and `has0` is `true` unless that is false, empty or missing.
 */
export interface Pack {
  readonly [key: string]: string | readonly string[] | Pack;
}

/** The strings of a pack, in the shape of their English. Those that it lacks stay English. */
export function translateWith<Strings extends object>(
  pack: Pack,
  english: Strings,
  language: string,
  locale = language,
): Strings {
  const numbers = (_: unknown, options?: object) => new Intl.NumberFormat(locale, options);
  const formatters = {
    getNumberFormat: numbers,
    getDateTimeFormat: (_: unknown, options?: object) => new Intl.DateTimeFormat(locale, options),
    getPluralRules: (_: unknown, options?: object) => new Intl.PluralRules(language, options),
  };

  function toValue(given: unknown): string | number {
    if (typeof given === 'number') return given;
    if (Array.isArray(given)) return new Intl.ListFormat(language).format(given.map(isolate));
    return isolate(String(given ?? ''));
  }

  const isolate = (text: string) => (language === 'ar' ? `\u2068${text}\u2069` : isolated(text));

  function toFunction(message: string) {
    let format: IntlMessageFormat | undefined;
    return (...given: unknown[]) => {
      format ??= new IntlMessageFormat(message, language, {}, { formatters, ignoreTag: true });
      const values = Array.from({ length: MAX_ARGUMENTS }, (_, at) => [
        [at, toValue(given[at])],
        [`has${at}`, String(Boolean(given[at]))],
      ]);
      return format.format(Object.fromEntries(values.flat()));
    };
  }

  function translate(text: Pack[string] | undefined, original: unknown): unknown {
    if (text === undefined) return original;
    if (typeof text === 'string') return typeof original === 'function' ? toFunction(text) : text;
    if (Array.isArray(text)) return text;
    const originals = Object.entries(original as object);
    return Object.fromEntries(
      originals.map(([key, it]) => [key, translate((text as Pack)[key], it)]),
    );
  }

  return translate(pack, english) as Strings;
}

const MAX_ARGUMENTS = 3;
