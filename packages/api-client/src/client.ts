import type { AccountCalls } from './accounts';
import type { ActivityCalls } from './activity';
import type { DeliveryCalls } from './delivery';
import { autoDetectingExchange } from './detection';
import { type DiscoveryCalls, discoveryCalls } from './discovery';
import { type BrowsingCalls, browsingCalls } from './files/browsing';
import type { FileCalls } from './files/file-calls';
import type { FollowingCalls } from './files/follow';
import { listUnfinished, type UnfinishedCalls } from './files/unfinished';
import type { InvitationCalls, NotificationCalls } from './invitations';
import type { ApiKeyCalls, TokenCalls } from './keys';
import type { MemberCalls, UserCalls } from './members';
import type { SecurityCalls } from './security';
import type { ShareCalls } from './shares';
import type { SiteCalls } from './sites';
import type { TrafficCalls } from './traffic/calls';
import { type ConnectionOptions, createConnection } from './transport/connection';
import { directExchange } from './transport/exchange';
import { type CallNames, lazyCalls } from './transport/lazy-calls';
import { createTransport } from './transport/transport';
import type { WebhookCalls } from './webhooks';
import type { WorkspaceCalls } from './workspaces';

export type CdnClientOptions = ConnectionOptions;

export interface CdnClient extends DiscoveryCalls {
  /** What the client was made with. Spread it into `createCdnClient` for a variation. */
  readonly options: Readonly<CdnClientOptions>;
  auth: AccountCalls;
  security: SecurityCalls;
  users: UserCalls;
  notifications: NotificationCalls;
  workspaces: WorkspaceCalls;
  members: MemberCalls;
  invitations: InvitationCalls;
  files: BrowsingCalls & FollowingCalls & UnfinishedCalls & FileCalls;
  shares: ShareCalls;
  activity: ActivityCalls;
  delivery: DeliveryCalls;
  sites: SiteCalls;
  traffic: TrafficCalls;
  webhooks: WebhookCalls;
  apiKeys: ApiKeyCalls;
  tokens: TokenCalls;
  /**
   * Listens for a renewed token that has another subject or root. Calls under way at that moment
   * fail with `identity_changed`. Returns a function that stops listening.
   */
  onIdentityChange(listener: () => void): () => void;
}

export const loadFileCalls = () => import('./files/file-calls');

type Management = Omit<typeof import('./management'), 'follow'>;

/** A client for one Stowage server. Making one sends nothing. Only what browses files is loaded at once. */
export function createCdnClient(options: CdnClientOptions): CdnClient {
  const connection = createConnection(options);
  const exchange = autoDetectingExchange(directExchange(connection), options);
  const transport = createTransport(connection, exchange);
  const browsing = browsingCalls(transport);
  const claimed = new Set<string>();

  function managing<Group extends keyof Management>(
    group: Group,
    names: CallNames<ReturnType<Management[Group]>>,
  ) {
    return lazyCalls(
      transport,
      async () => (await import('./management'))[group](transport) as ReturnType<Management[Group]>,
      names,
    );
  }

  // biome-ignore format: it reads best as a table.
  return {
    options,
    ...discoveryCalls(transport),
    files: {
      ...browsing,
      async *follow(following) { yield* (await import('./management')).follow(browsing, following); },
      unfinishedUploads: (callOptions) => listUnfinished(transport, claimed, callOptions),
      ...lazyCalls(transport, async () => (await loadFileCalls()).fileCalls(transport, claimed), {
        versions: 1, existing: 1, exceptions: 1, sign: 1,
        upload: 1, cancelUpload: 1, download: 1, downloadLink: 1,
        create: 1, read: 1, overwrite: 1, saveAsNew: 1, minify: 1,
        rename: 1, move: 1, moveFolder: 1, duplicate: 1, promote: 1, setAccess: 1, lock: 1,
        trash: 1, trashFolder: 1, restore: 1, restoreFolder: 1, purge: 1, purgeFolder: 1,
        annotate: 1, review: 1, inventory: 1, uploadMany: 1, stream: 1,
        bulk: 1, undo: 1, arrivals: 1, zip: 1,
      }),
    },
    auth: managing('accountCalls', {
      register: 1, logIn: 1, logOut: 1, me: 1, sendCode: 1, verify: 1,
      requestReset: 1, confirmReset: 1, resetPassword: 1, changePassword: 1, saveProfile: 1,
      finishLogIn: 1, deleteAccount: 1,
    }),
    security: managing('securityCalls', {
      get: 1, sessions: 1, endSession: 1,
      prepareSecondFactor: 1, enableSecondFactor: 1, renewRecoveryCodes: 1, disableSecondFactor: 1,
    }),
    workspaces: managing('workspaceCalls', {
      list: 1, get: 1, create: 1, choose: 1, saveSettings: 1, checkDomain: 1, delete: 1,
    }),
    invitations: managing('invitationCalls', {
      create: 1, resend: 1, list: 1, revoke: 1, lookUp: 1, accept: 1,
    }),
    webhooks: managing('webhookCalls', {
      list: 1, create: 1, update: 1, delete: 1, rotateSecret: 1, test: 1, deliveries: 1, resend: 1,
    }),
    sites: managing('siteCalls', {
      get: 1, setRoot: 1, rollBack: 1, begin: 1, reuse: 1, publish: 1, discard: 1,
    }),
    users: managing('userCalls', { get: 1 }),
    notifications: managing('notificationCalls', { list: 1, markSeen: 1 }),
    shares: managing('shareCalls', { create: 1, list: 1, revoke: 1, open: 1, nameVisitor: 1 }),
    members: managing('memberCalls', { list: 1, kick: 1, promote: 1, demote: 1, handOver: 1, leave: 1 }),
    activity: managing('activityCalls', { list: 1, audit: 1 }),
    delivery: managing('deliveryCalls', { purge: 1 }),
    traffic: managing('trafficCalls', { series: 1, logs: 1, rawLogs: 1, topFiles: 1 }),
    apiKeys: managing('apiKeyCalls', { list: 1, create: 1, revoke: 1 }),
    tokens: managing('tokenCalls', { create: 1, revoke: 1, usage: 1, erase: 1, job: 1 }),
    onIdentityChange: transport.onIdentityChange,
  };
}
