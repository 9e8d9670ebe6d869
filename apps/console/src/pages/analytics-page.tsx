import { formatRange, parseRange, TrafficDashboard } from '@stowage/react-analytics';
import { useSearchParams } from 'react-router';

/** The range is kept in the URL, so that Back, reload and links work. */
export function AnalyticsPage() {
  const [query, setQuery] = useSearchParams();
  return (
    <TrafficDashboard
      range={parseRange(query.get('range')) ?? '3d'}
      onRangeChange={(range) => setQuery({ range: formatRange(range) })}
    />
  );
}
