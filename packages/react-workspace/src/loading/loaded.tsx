import { type CdnQueryResult, ErrorState } from '@stowage/react-core';
import type { ReactNode } from 'react';
import { Placeholder } from './placeholder';

interface LoadedProps<Data> {
  query: Pick<CdnQueryResult<Data>, 'data' | 'error'> & { refetch(): unknown };
  /** Draws a card around the loading and error states, where no section does. */
  card?: boolean;
  /** What shows while it loads, if not a section's rows. */
  placeholder?: ReactNode;
  /** For content that may hold unsaved work. A 401 only hides it, so it is there after signing in. */
  holdsWork?: boolean;
  children(data: Data): ReactNode;
}

/** A query's data, or why there is none. A failed refresh is ignored, unless access has ended. */
export function Loaded<Data>({ query, card, placeholder, holdsWork, children }: LoadedProps<Data>) {
  const { data, refetch } = query;
  // To someone who has been kicked, the workspace is 404.
  const error =
    query.error?.status === 404 ? { message: query.error.message, status: 403 } : query.error;
  const isSignedOut = error?.status === 401;
  const isDropped = error?.status === 403 || (isSignedOut && !holdsWork);
  const content = data && !isDropped ? children(data) : undefined;
  if (!data && !error && placeholder) return placeholder;
  return (
    <>
      {(!content || isSignedOut) && (
        <div className={card ? 'stw-card' : undefined}>
          {error ? <ErrorState error={error} onRetry={refetch} /> : <Placeholder />}
        </div>
      )}
      {content && <div hidden={isSignedOut}>{content}</div>}
    </>
  );
}
