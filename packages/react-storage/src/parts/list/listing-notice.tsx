import {
  Button,
  EmptyState,
  ErrorState,
  Spinner,
  useCdn,
  useCoreMessages,
} from '@stowage/react-core';
import { FolderOpen, FolderX, SearchX, Trash2 } from 'lucide-react';
import type { Actions } from '../../actions/use-actions';
import { useBrowser } from '../../context/store-context';
import { useStorageMessages } from '../../messages/storage-messages';
import { NO_TARGET } from '../../model/target';
import { refetchFiles } from '../../queries/listings';
import type { Rows } from './use-rows';

/** Says why there are no rows. */
export function ListingNotice({ rows, actions }: { rows: Rows; actions: Actions }) {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const { loading } = useCoreMessages();
  const { scope, navigate } = useBrowser(({ scope, navigate }) => ({ scope, navigate }));
  const { error } = rows;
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
  if (error) return <ErrorState error={error} onRetry={() => refetchFiles(cdn)} />;
  if (rows.isPending || rows.isStale) return <Spinner label={loading} />;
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
      description={
        actions.find('upload', { ...NO_TARGET, via: 'pointer' })
          ? messages.emptyFolderHint
          : undefined
      }
    />
  );
}
