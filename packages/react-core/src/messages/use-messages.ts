import { useMemo } from 'react';
import { usePreferences } from '../provider/contexts';
import { type CoreMessages, coreMessages } from './core-messages';

/** Each package's strings, under its name. A package adds its own by augmenting this interface. */
export interface Messages {
  core: CoreMessages;
}

export type MessageOverrides = { [Name in keyof Messages]?: Partial<Messages[Name]> };

/** A package's strings: its English, under whatever the provider overrides. */
export function useMessages<Name extends keyof Messages>(
  name: Name,
  english: Messages[Name],
): Messages[Name] {
  const overrides = usePreferences().messages?.[name];
  return useMemo(() => ({ ...english, ...overrides }), [english, overrides]);
}

export function useCoreMessages(): CoreMessages {
  return useMessages('core', coreMessages);
}
