import type { AuditPage, AuditQuery } from './audit';
import type { Change, ChangeFilters } from './files/browsing';
import type { Result } from './result';
import type { CallOptions } from './transport/call-options';
import { toWireTime } from './transport/instants';
import type { Transport } from './transport/transport';

/** A change, or a download by a known subject. */
export interface Activity extends Omit<Change, 'action'> {
  /** `viewed` is for a preview, or for an image in another size. */
  action: Change['action'] | 'downloaded' | 'viewed';
  /** For each step of `path`, its folder's present label. Left out where none has one. */
  pathLabels?: (string | null)[];
  /** The same for `fromPath`. */
  fromPathLabels?: (string | null)[];
  /** A token's `name`, a person's under `members:read`, or a key's under `settings:read`. */
  subjectName: string | null;
}

export interface ActivityQuery extends ChangeFilters {
  actions?: readonly Activity['action'][];
  from?: Date;
  /** It is left out, so adjoining ranges add up. */
  to?: Date;
  /** 200 by default, 1,000 at most. */
  limit?: number;
  /** The `nextCursor` of the page before. */
  cursor?: string;
}

export interface ActivityPage {
  activity: Activity[];
  nextCursor: string | null;
}

export interface ActivityCalls {
  /** Who did what, newest first. Others' downloads are there only under `analytics:read`. */
  list(query?: ActivityQuery, options?: CallOptions): Promise<Result<ActivityPage>>;
  /** Who changed the members, settings, keys and webhooks, newest first. */
  audit(query?: AuditQuery, options?: CallOptions): Promise<Result<AuditPage>>;
}

export function activityCalls({ call }: Transport): ActivityCalls {
  return {
    list: ({ actions, from, to, ...rest } = {}, options) => {
      const query = {
        ...rest,
        action: actions?.join(),
        from: toWireTime(from),
        to: toWireTime(to),
      };
      return call('GET /cdn/storage/activity', { query }, options, (page) => ({
        ...page,
        activity: page.activity.map((row) => ({ ...row, at: new Date(row.at) })),
      }));
    },
    audit: ({ from, to, ...rest } = {}, options) => {
      const query = { ...rest, from: toWireTime(from), to: toWireTime(to) };
      return call('GET /workspace/audit', { query }, options, (page) => ({
        ...page,
        events: page.events.map((event) => ({ ...event, at: new Date(event.at) })),
      }));
    },
  };
}
