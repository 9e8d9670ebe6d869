import { type AccountCalls, accountCalls } from './accounts';
import { type DeliveryCalls, deliveryCalls } from './delivery';
import { autoDetectingExchange } from './detection';
import { type DiscoveryCalls, discoveryCalls } from './discovery';
import { type BrowsingCalls, browsingCalls } from './files/browsing';
import { type EditingCalls, editingCalls } from './files/editing';
import { type FollowingCalls, followingCalls } from './files/follow';
import { type OrganisingCalls, organisingCalls } from './files/organising';
import { type SelectionCalls, selectionCalls } from './files/selections';
import { type TransferCalls, transferCalls } from './files/transfers';
import {
  type InvitationCalls,
  invitationCalls,
  type NotificationCalls,
  notificationCalls,
} from './invitations';
import { type ApiKeyCalls, apiKeyCalls, type TokenCalls, tokenCalls } from './keys';
import { type MemberCalls, memberCalls, type UserCalls, userCalls } from './members';
import { type TrafficCalls, trafficCalls } from './traffic/calls';
import type { ConnectionOptions } from './transport/connection';
import { createConnection } from './transport/connection';
import { directExchange } from './transport/exchange';
import { createTransport } from './transport/transport';
import { type WorkspaceCalls, workspaceCalls } from './workspaces';

export type CdnClientOptions = ConnectionOptions;

export interface CdnClient extends DiscoveryCalls {
  /** What the client was made with. Spread it into `createCdnClient` for a variation. */
  readonly options: Readonly<CdnClientOptions>;
  auth: AccountCalls;
  users: UserCalls;
  notifications: NotificationCalls;
  workspaces: WorkspaceCalls;
  members: MemberCalls;
  invitations: InvitationCalls;
  files: BrowsingCalls &
    FollowingCalls &
    TransferCalls &
    EditingCalls &
    OrganisingCalls &
    SelectionCalls;
  delivery: DeliveryCalls;
  traffic: TrafficCalls;
  apiKeys: ApiKeyCalls;
  tokens: TokenCalls;
  /**
   * Listens for a renewed token that has another subject or root. Calls under way at that moment
   * fail with `identity_changed`. Returns a function that stops listening.
   */
  onIdentityChange(listener: () => void): () => void;
}

/** A client for one Stowage server. Making one sends nothing. */
export function createCdnClient(options: CdnClientOptions): CdnClient {
  const connection = createConnection(options);
  const exchange = autoDetectingExchange(directExchange(connection), options);
  const transport = createTransport(connection, exchange);
  const browsing = browsingCalls(transport);
  return {
    options,
    ...discoveryCalls(transport),
    auth: accountCalls(transport),
    users: userCalls(transport),
    notifications: notificationCalls(transport),
    workspaces: workspaceCalls(transport),
    members: memberCalls(transport),
    invitations: invitationCalls(transport),
    files: {
      ...browsing,
      ...followingCalls(browsing),
      ...transferCalls(transport),
      ...editingCalls(transport),
      ...organisingCalls(transport),
      ...selectionCalls(transport),
    },
    delivery: deliveryCalls(transport),
    traffic: trafficCalls(transport),
    apiKeys: apiKeyCalls(transport),
    tokens: tokenCalls(transport),
    onIdentityChange: transport.onIdentityChange,
  };
}
