import type { Entry } from '@stowage/api-client';
import { Button, EmptyState, ErrorState, Spinner, useCoreMessages } from '@stowage/react-core';
import { FolderOpen, FolderX, SearchX } from 'lucide-react';
import { useStorageMessages } from '../messages';
import { FileGrid } from './file-grid';
import type { Point } from './file-row';
import { type FilesQuery, useFirstPage } from './queries';

interface ListingProps {
  query: FilesQuery;
  canWrite: boolean;
  onNavigate(path: string): void;
  onMenu(entry: Entry, point: Point): void;
}

/** A folder's or a search's rows, or the reason that there are none. */
export function Listing(props: ListingProps) {
  return (
    <div className="stw-listing">
      <Content {...props} />
    </div>
  );
}

function Content({ query, canWrite, onNavigate, onMenu }: ListingProps) {
  const messages = useStorageMessages();
  const { loading } = useCoreMessages();
  const { data, error, refetch } = useFirstPage(query);

  if (error?.status === 404 && query.path !== '/') {
    return (
      <EmptyState
        icon={<FolderX />}
        title={messages.missingFolder}
        description={messages.missingFolderHint}
      >
        <Button onClick={() => onNavigate('/')}>{messages.goHome}</Button>
      </EmptyState>
    );
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <div className="stw-listing-loading">
        <Spinner label={loading} />
      </div>
    );
  }
  if (data.total > 0) {
    // Keyed, so that another listing starts at its top.
    return (
      <FileGrid
        key={JSON.stringify(query)}
        query={query}
        firstPage={data}
        onNavigate={onNavigate}
        onMenu={onMenu}
      />
    );
  }
  if (query.search) {
    return (
      <EmptyState
        icon={<SearchX />}
        title={messages.noMatches}
        description={messages.noMatchesHint(query.search)}
      />
    );
  }
  return (
    <EmptyState
      icon={<FolderOpen />}
      title={messages.emptyFolder}
      description={canWrite ? messages.emptyFolderHint : undefined}
    />
  );
}
