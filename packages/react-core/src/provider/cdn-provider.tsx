import type { CdnClient, CdnError } from '@stowage/api-client';
import { useRef } from 'react';
import { ConnectionContext } from '../connection/connection-context';
import { useLastingConnection } from '../connection/use-lasting-connection';
import { TooltipContext } from '../ui/tooltip';
import { WidgetSettings, type WidgetSettingsProps } from './widget-settings';

export interface CdnProviderProps extends WidgetSettingsProps {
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
  /** Called for each failure that a widget shows. */
  onError?: (error: CdnError) => void;
}

/** Connects the widgets below it to a Stowage server. It adds no element around them. */
export function CdnProvider(props: CdnProviderProps) {
  const provided = useLastingConnection(props);
  const tooltipClosedAt = useRef(0);

  return (
    <ConnectionContext.Provider value={provided}>
      <TooltipContext.Provider value={tooltipClosedAt}>
        <WidgetSettings {...props} />
      </TooltipContext.Provider>
    </ConnectionContext.Provider>
  );
}
