import type { CdnClient, CdnError } from '@stowage/api-client';
import { type ReactNode, useMemo, useRef } from 'react';
import { ConnectionContext } from '../connection/connection-context';
import { useLastingConnection } from '../connection/use-lasting-connection';
import { createTranslate, LocaleContext, type MessageOverrides } from '../messages/use-messages';
import type { Appearance } from '../theme/appearance';
import { ThemeContext } from '../theme/theme-context';
import type { Toast } from '../toasts/toast';
import { ToastProvider } from '../toasts/toast-provider';
import { TooltipContext } from '../ui/tooltip';

export interface CdnProviderProps {
  /** The server's origin, such as `https://files.example.com`. By default, the page's own. */
  baseUrl?: string;
  /**
   * Fetches an embed token from your backend. It is called again shortly before the token expires.
   * Without it the session cookie is used, which works only on the server's own site.
   */
  getToken?: () => Promise<string>;
  /** Whose files these are. When it changes, the token, the cache and the uploads are dropped. */
  identity?: string | number;
  /** The workspace to use under a cookie. A token names its own. */
  workspaceId?: string;
  /** The origin that delivers files, for a server that has only the basic calls. */
  cdnUrl?: string;
  /** A client from `createCdnClient` to take options from. The props above override them. */
  client?: CdnClient;
  /** Light or dark, and values for the theme's variables. */
  appearance?: Appearance;
  /** The BCP 47 tag for numbers, dates and plurals. By default, the browser's. */
  locale?: string;
  /** Replacements for any of the widgets' strings, by package: `{ storage: { title: 'Files' } }`. */
  messages?: MessageOverrides;
  /** Where menus, dialogs and toasts go. `document.body` by default; in a modal, pass the modal. */
  portalContainer?: HTMLElement | null;
  /** Called for each failure that a widget shows. */
  onError?: (error: CdnError) => void;
  /** Takes over the toasts. One with an `id` seen before replaces the earlier one. */
  onToast?: (toast: Toast) => void;
  /** Keys that focus the toasts, such as `['altKey', 'KeyT']`. None by default. */
  toastHotkey?: string[];
  /** Widgets, and any of your own components around them. */
  children?: ReactNode;
}

/** Connects the widgets below it to a Stowage server. It adds no element around them. */
export function CdnProvider(props: CdnProviderProps) {
  const { appearance, locale, messages, portalContainer } = props;
  const provided = useLastingConnection(props);
  const tooltipClosedAt = useRef(0);
  const language = useMemo(
    () => ({ locale, translate: createTranslate(locale, messages) }),
    [locale, messages],
  );
  const theme = useMemo(() => ({ appearance, portalContainer }), [appearance, portalContainer]);

  return (
    <ConnectionContext.Provider value={provided}>
      <LocaleContext.Provider value={language}>
        <ThemeContext.Provider value={theme}>
          <ToastProvider onToast={props.onToast} hotkey={props.toastHotkey}>
            <TooltipContext.Provider value={tooltipClosedAt}>
              {props.children}
            </TooltipContext.Provider>
          </ToastProvider>
        </ThemeContext.Provider>
      </LocaleContext.Provider>
    </ConnectionContext.Provider>
  );
}
