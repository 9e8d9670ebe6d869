import { type CdnQueryResult, ErrorState } from '@stowage/react-core';
import type { ReactNode } from 'react';
import { blockingError } from '../series/refreshing';

interface UnlessFailedProps {
  query: Pick<CdnQueryResult<unknown>, 'data' | 'error'> & { refetch(): unknown };
  children: ReactNode;
}

/** Its children or, when their query failed or was refused, the reason. */
export function UnlessFailed({ query, children }: UnlessFailedProps) {
  const error = blockingError(query);
  if (!error) return children;
  return (
    <div className="stw-card stw-traffic-failure">
      <ErrorState error={error} onRetry={query.refetch} />
    </div>
  );
}
