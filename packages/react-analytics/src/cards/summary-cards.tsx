import type { TrafficSeries, TrafficTotals } from '@stowage/api-client';
import { Skeleton } from '@stowage/react-core';
import { ArrowDownUp, Image, MemoryStick, Shrink, Timer, Upload } from 'lucide-react';
import { useAnalyticsMessages } from '../messages';
import { METRICS, type TrafficMetric } from '../series/metrics';
import { useUnits } from '../series/units';

const CARDS = [
  ['memory', MemoryStick],
  ['uploads', Upload],
  ['responseTime', Timer],
  ['imageOperations', Image],
  ['savedBytes', Shrink],
  ['traffic', ArrowDownUp],
] as const;

interface SummaryCardsProps {
  /** Undefined while it loads. */
  series: TrafficSeries | undefined;
  selected?: TrafficMetric;
  onSelect?(metric: TrafficMetric): void;
}

export function SummaryCards({ series, selected, onSelect }: SummaryCardsProps) {
  const messages = useAnalyticsMessages();
  const totals = series?.totals;
  const cards = CARDS.filter(([metric]) => metric !== 'memory' || series?.hasMemory !== false);
  return (
    <ul className="stw-traffic-cards" aria-label={messages.summary} aria-busy={!totals}>
      {cards.map(([metric, Icon]) => {
        const face = (
          <>
            <span className="stw-traffic-card-label">{messages.metrics[metric]}</span>{' '}
            {totals ? (
              <Total metric={metric} totals={totals} />
            ) : (
              <Skeleton width={72} height={28} />
            )}
            <Icon />
          </>
        );
        return (
          <li key={metric}>
            {onSelect ? (
              <button
                type="button"
                className="stw-traffic-card"
                aria-pressed={metric === selected}
                onClick={() => onSelect(metric)}
              >
                {face}
              </button>
            ) : (
              <div className="stw-traffic-card">{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Total({ metric, totals }: { metric: TrafficMetric; totals: TrafficTotals }) {
  const { unit, of } = METRICS[metric];
  const write = useUnits()[unit];
  return (
    <data className="stw-traffic-total stw-figure" value={of(totals)}>
      {write(of(totals))}
    </data>
  );
}
