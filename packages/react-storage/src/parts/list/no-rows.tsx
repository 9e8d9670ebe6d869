import { Button, EmptyState } from '@stowage/react-core';
import { CircleCheck, FolderOpen, FolderX, Inbox, SearchX, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Actions } from '../../actions/use-actions';
import { typesOf } from '../../context/props';
import { useBrowser } from '../../context/store-context';
import { useCan } from '../../context/use-can';
import { useLazyMessages } from '../../messages/lazy-messages';
import { hasFilters, isDeep } from '../../model/listing';
import { NO_TARGET } from '../../model/target';
import { useFolder } from '../../queries/folders';
import { useLimitsText } from '../../uploads/use-limits-text';

interface NoRowsProps {
  /** That of the server's refusal, if there was one. */
  status: number | undefined;
  /** What to show for a refusal that has no state of its own. */
  failure: ReactNode;
  actions: Actions;
}

/** A listing that is empty, or a folder that is missing or only takes uploads. */
export default function NoRows({ status, failure, actions }: NoRowsProps) {
  const messages = useLazyMessages();
  const can = useCan();
  const { scope, canInside, navigate } = useBrowser(({ scope, canInside, navigate }) => ({
    scope,
    canInside,
    navigate,
  }));
  const { isLoading } = useFolder(scope.path, status === 403);
  const upload = actions.find('upload', { ...NO_TARGET, via: 'pointer' });
  const limits = useLimitsText(typesOf(useBrowser(({ options }) => options.accept)));
  const isHome = scope.path === '/';
  const goHome = !isHome && <Button onClick={() => navigate('/')}>{messages.goHome}</Button>;

  if (status === 404 && !isHome) {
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
  const isUploadOnly = !can('files:read') || (canInside && !canInside.includes('files:read'));
  if (status === 403 && upload && isUploadOnly) {
    return (
      <EmptyState
        icon={<Inbox />}
        title={messages.uploadOnlyFolder}
        description={`${messages.uploadOnlyFolderHint} ${limits}`.trim()}
      >
        <Button icon={upload.icon} disabled={upload.disabled} onClick={upload.run}>
          {messages.chooseUploads}
        </Button>
      </EmptyState>
    );
  }
  if (failure) return isLoading ? null : failure;
  if (scope.status === 'pending' && !isDeep({ ...scope, status: undefined })) {
    return <EmptyState icon={<CircleCheck />} title={messages.nothingToReview} />;
  }
  if (isDeep(scope)) {
    return (
      <EmptyState
        icon={<SearchX />}
        title={messages.noMatches}
        description={
          hasFilters(scope) ? messages.noneFilteredHint : messages.noMatchesHint(scope.search)
        }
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
      description={upload && `${messages.emptyFolderHint} ${limits}`.trim()}
    />
  );
}
