import { type ReactNode, useMemo } from 'react';
import { createTranslate, LocaleContext, type MessageOverrides } from '../messages/use-messages';
import type { Appearance } from '../theme/appearance';
import { ThemeContext } from '../theme/theme-context';
import type { Toast } from '../toasts/toast';
import { ToastProvider } from '../toasts/toast-provider';

export interface WidgetSettingsProps {
  /** Light or dark, and values for the theme's variables. */
  appearance?: Appearance;
  /** The BCP 47 tag for numbers, dates and plurals. By default, the browser's. */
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
  const { appearance, locale, messages, portalContainer } = props;
  const language = useMemo(
    () => ({ locale, translate: createTranslate(locale, messages) }),
    [locale, messages],
  );
  const theme = useMemo(() => ({ appearance, portalContainer }), [appearance, portalContainer]);

  return (
    <LocaleContext.Provider value={language}>
      <ThemeContext.Provider value={theme}>
        <ToastProvider onToast={props.onToast} hotkey={props.toastHotkey}>
          {props.children}
        </ToastProvider>
      </ThemeContext.Provider>
    </LocaleContext.Provider>
  );
}
