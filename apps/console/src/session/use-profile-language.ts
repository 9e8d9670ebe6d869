import { useFeature } from '@stowage/react-core';
import type { LanguageTag } from '@stowage/react-core/languages';
import { useEffect } from 'react';
import { chooseLanguage } from '../language';
import { useSession } from './session';

/** Follows the language of whoever is signed in, in whichever browser they chose it. */
export function useProfileLanguage(): void {
  const { user } = useSession();
  const isKnown = useFeature('language') && Boolean(user);
  const language = user?.language as LanguageTag | undefined;
  useEffect(() => {
    if (isKnown) chooseLanguage(language);
  }, [isKnown, language]);
}
