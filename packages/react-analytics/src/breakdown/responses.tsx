import type { TrafficTotals } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { Panel } from '../layout/panel';
import { Pending } from '../layout/pending';
import { useAnalyticsMessages } from '../messages';
import { BarList } from './bar-list';

const STATUS_CLASSES = [
  ['2xx', 'var(--stw-success)'],
  ['3xx', 'var(--stw-text-muted)'],
  ['4xx', 'var(--stw-warning)'],
  ['5xx', 'var(--stw-danger)'],
] as const;

/** How many requests there were, how many the cache answered, and with what statuses. */
export function Responses({ totals }: { totals: TrafficTotals | undefined }) {
  const { responses } = useAnalyticsMessages();
  return <Panel title={responses}>{totals ? <Figures {...totals} /> : <Pending />}</Panel>;
}

function Figures({ requests, uploads, cacheHits, statuses }: TrafficTotals) {
  const messages = useAnalyticsMessages();
  const format = useFormat();
  // An upload can never be a hit, so it doesn't count against the cache.
  const hitRatio = cacheHits / Math.max(1, requests - uploads);
  return (
    <>
      <dl className="stw-traffic-figures">
        <div>
          <dt className="stw-traffic-card-label">{messages.requests}</dt>
          <dd className="stw-traffic-total stw-figure">{format.number(requests)}</dd>
        </div>
        <div>
          <dt className="stw-traffic-card-label">{messages.cacheHitRatio}</dt>
          <dd className="stw-traffic-total stw-figure">
            {messages.percent(format.number(100 * hitRatio, 1))}
          </dd>
        </div>
      </dl>
      <BarList
        bars={STATUS_CLASSES.map(([status, color]) => ({
          label: messages.statuses[status],
          value: statuses[status],
          color,
        }))}
        full={requests}
        write={format.number}
      />
    </>
  );
}
