import type { CdnRequestError } from '@stowage/api-client';
import {
  Button,
  EmptyState,
  ErrorState,
  Spinner,
  useCdn,
  useCoreMessages,
} from '@stowage/react-core';
import { FolderOpen, FolderX, SearchX, Trash2 } from 'lucide-react';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import { refreshFiles } from './queries';

/** Says why there are no rows. */
export function ListingNotice({ error }: { error: CdnRequestError | undefined }) {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const { loading } = useCoreMessages();
  const { scope, firstPage, allowed, navigate } = useBrowser();
  const isHome = scope.path === '/';
  const goHome = !isHome && <Button onClick={() => navigate('/')}>{messages.goHome}</Button>;

  if (error?.status === 404 && !isHome) {
    return (
      <EmptyState
        icon={<FolderX />}
        title={messages.missingFolder}
        description={messages.missingFolderHint}
      >
        {goHome}
      </EmptyState>
    );
  }
  if (error) return <ErrorState error={error} onRetry={() => refreshFiles(cdn)} />;
  if (!firstPage.data || firstPage.isPlaceholderData) return <Spinner label={loading} />;
  if (scope.search) {
    return (
      <EmptyState
        icon={<SearchX />}
        title={messages.noMatches}
        description={messages.noMatchesHint(scope.search)}
      />
    );
  }
  if (scope.trash) {
    return (
      <EmptyState
        icon={<Trash2 />}
        title={isHome ? messages.trashIsEmpty : messages.nothingTrashedHere}
        description={messages.trashHint}
      >
        {goHome}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={<FolderOpen />}
      title={messages.emptyFolder}
      description={allowed.add ? messages.emptyFolderHint : undefined}
    />
  );
}
