import { createContext, useContext, useMemo } from 'react';
import { type AllCoreMessages, type CoreMessages, coreMessages } from './core-messages';
import { createLanguage, isolated, type Language } from './language';
import type { ApplyPack } from './load-pack';

/** Each package's strings, under its name. A package adds its own by augmenting this interface. */
export interface Messages {
  core: AllCoreMessages;
}

/**
 * Replacements for some of a package's strings, or a function that makes them. That is given the
 * locale's numbers and plurals, and the English of the parts that have loaded.
 */
export type Translation<Strings> =
  Partial<Strings> | ((language: Language, english: Partial<Strings>) => Partial<Strings>);

export type MessageOverrides = { [Name in keyof Messages]?: Translation<Messages[Name]> };

/** Gives a package's strings: its English, under whatever the provider overrides. */
export type Translate = <Name extends keyof Messages, English extends Partial<Messages[Name]>>(
  name: Name,
  catalogue: (language: Language) => English,
) => English;

export const LocaleContext = createContext<{
  locale?: string;
  language?: string;
  /** Set with a language. Otherwise the page's holds. */
  dir?: 'ltr' | 'rtl';
  /** The first pack is on its way. */
  isPending?: boolean;
  translate?: Translate;
}>({});

/** The direction of the provider's language, if it has been given one. */
export function useDirection(): 'ltr' | 'rtl' | undefined {
  return useContext(LocaleContext).dir;
}

/** Each catalogue is built once, however many components read it. */
export function createTranslate(
  locale?: string,
  messages?: MessageOverrides,
  applyPack?: ApplyPack,
): Translate {
  const built = new WeakMap<object, unknown>();
  return (name, catalogue) => {
    if (!built.has(catalogue)) {
      const english = isolating(catalogue(createLanguage(locale, 'en')));
      const translation = messages?.[name] as Translation<Messages[typeof name]> | undefined;
      const overrides =
        typeof translation === 'function'
          ? translation(createLanguage(locale), english)
          : translation;
      built.set(catalogue, { ...(applyPack?.(name, english, locale) ?? english), ...overrides });
    }
    return built.get(catalogue) as ReturnType<typeof catalogue>;
  };
}

function isolating<Strings extends object>(strings: Strings): Strings {
  const wrapped = Object.entries(strings).map(([key, text]) => [
    key,
    typeof text === 'function' ? (...given: unknown[]) => text(...given.map(isolated)) : text,
  ]);
  return Object.fromEntries(wrapped);
}

/** For a catalogue that arrives with lazy code, outside any component. */
export function useTranslate(): Translate {
  const { translate } = useContext(LocaleContext);
  return useMemo(() => translate ?? createTranslate(), [translate]);
}

/** A package's strings: its English, under whatever the provider overrides. */
export function useMessages<Name extends keyof Messages, English extends Partial<Messages[Name]>>(
  name: Name,
  catalogue: (language: Language) => English,
): English {
  return useTranslate()(name, catalogue);
}

const english = () => coreMessages;

/** The strings that every widget shares, with the host's replacements. */
export function useCoreMessages(): CoreMessages {
  return useMessages('core', english);
}
