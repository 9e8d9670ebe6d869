import { type CdnQueryResult, ErrorState } from '@stowage/react-core';
import type { ReactNode } from 'react';
import { Placeholder } from './placeholder';

const ACCESS_ENDED = [401, 403, 404];

interface LoadedProps<Data> {
  query: CdnQueryResult<Data>;
  /** Draws a card around the loading and error states, where no section does. */
  card?: boolean;
  children(data: Data): ReactNode;
}

/** A query's data, or why there is none. A failed refresh is ignored, unless access has ended. */
export function Loaded<Data>({ query, card, children }: LoadedProps<Data>) {
  const { data, error, refetch } = query;
  if (data && !(error && ACCESS_ENDED.includes(error.status))) return children(data);
  return (
    <div className={card ? 'stw-card' : undefined}>
      {error ? <ErrorState error={error} onRetry={refetch} /> : <Placeholder />}
    </div>
  );
}
