import { createContext, useContext, useMemo } from 'react';
import { type CoreMessages, coreMessages } from './core-messages';
import { createLanguage, type Language } from './language';

/** Each package's strings, under its name. A package adds its own by augmenting this interface. */
export interface Messages {
  core: CoreMessages;
}

/**
 * Replacements for some of a package's strings, or a function that makes them. That is given the
 * locale's numbers and plurals, and the English of the parts that have loaded.
 */
export type Translation<Strings> =
  Partial<Strings> | ((language: Language, english: Partial<Strings>) => Partial<Strings>);

export type MessageOverrides = { [Name in keyof Messages]?: Translation<Messages[Name]> };

export const LocaleContext = createContext<{ locale?: string; messages?: MessageOverrides }>({});

/** A package's strings: its English, under whatever the provider overrides. */
export function useMessages<Name extends keyof Messages, English extends Partial<Messages[Name]>>(
  name: Name,
  catalogue: (language: Language) => English,
): English {
  const { locale, messages } = useContext(LocaleContext);
  const translation = messages?.[name] as Translation<Messages[Name]> | undefined;
  return useMemo(() => {
    const english = catalogue(createLanguage(locale, 'en'));
    const overrides =
      typeof translation === 'function'
        ? translation(createLanguage(locale), english)
        : translation;
    return { ...english, ...overrides };
  }, [catalogue, translation, locale]);
}

const english = () => coreMessages;

/** The strings that every widget shares, with the host's replacements. */
export function useCoreMessages(): CoreMessages {
  return useMessages('core', english);
}
