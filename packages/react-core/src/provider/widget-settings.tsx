import { type ReactNode, useMemo } from 'react';
import { createTranslate, LocaleContext, type MessageOverrides } from '../messages/use-messages';
import { usePack } from '../messages/use-pack';
import type { Appearance } from '../theme/appearance';
import { ThemeContext } from '../theme/theme-context';
import type { Toast } from '../toasts/toast';
import { ToastProvider } from '../toasts/toast-provider';

const directionOf = (language: string): 'ltr' | 'rtl' =>
  /^(ar|fa|he|ur)\b/i.test(language) ? 'rtl' : 'ltr';

/** A template gives an empty text for none, and a backend may write `de_DE`. */
const toTag = (given?: string) => given?.replaceAll('_', '-') || undefined;

export interface WidgetSettingsProps {
  /** Light or dark, and values for the theme's variables. */
  appearance?: Appearance;
  /** A BCP 47 tag, such as `de`. Its pack loads on demand, and it sets the direction. English by default. */
  language?: string;
  /** The BCP 47 tag for numbers, dates and plurals. By default `language`, or else the browser's. */
  locale?: string;
  /** Replacements for any of the widgets' strings, by package: `{ storage: { title: 'Files' } }`. */
  messages?: MessageOverrides;
  /** Where menus, dialogs and toasts go. `document.body` by default; in a modal, pass the modal. */
  portalContainer?: HTMLElement | null;
  /** Takes over the toasts. One with an `id` seen before replaces the earlier one. */
  onToast?: (toast: Toast) => void;
  /** Keys that focus the toasts, such as `['altKey', 'KeyT']`. None by default. */
  toastHotkey?: string[];
  /** Widgets, and any of your own components around them. */
  children?: ReactNode;
}

/** Replaces all these settings of the provider for the widgets below, which keep its cache and uploads. */
export function WidgetSettings(props: WidgetSettingsProps) {
  const { appearance, messages, portalContainer } = props;
  const language = toTag(props.language);
  const locale = toTag(props.locale) ?? language;
  const { applyPack, isPending } = usePack(language);
  const wording = useMemo(
    () => ({
      ...{ locale, language, isPending },
      dir: language ? directionOf(language) : undefined,
      translate: createTranslate(locale, messages, applyPack),
    }),
    [locale, language, isPending, messages, applyPack],
  );
  const theme = useMemo(() => ({ appearance, portalContainer }), [appearance, portalContainer]);

  return (
    <LocaleContext.Provider value={wording}>
      <ThemeContext.Provider value={theme}>
        <ToastProvider onToast={props.onToast} hotkey={props.toastHotkey}>
          {props.children}
        </ToastProvider>
      </ThemeContext.Provider>
    </LocaleContext.Provider>
  );
}
