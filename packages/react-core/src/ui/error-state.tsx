import { Lock, TriangleAlert } from 'lucide-react';
import { useErrorText } from '../messages/use-error-text';
import { useCoreMessages } from '../messages/use-messages';
import { Button } from './button';
import { EmptyState } from './empty-state';

export interface ErrorStateProps {
  /** Its message is shown, and its status tells a refusal from a fault. */
  error: { message: string; status?: number; code?: string };
  /** Called by the button that tries again. */
  onRetry(): void;
}

/** Fills a view whose data failed to load, or was refused. */
export function ErrorState({ error, onRetry }: ErrorStateProps) {
  const messages = useCoreMessages();
  const errorText = useErrorText();
  const isRefused = error.status === 401 || error.status === 403;
  return (
    <EmptyState
      role="alert"
      icon={isRefused ? <Lock /> : <TriangleAlert />}
      title={isRefused ? messages.noPermission : messages.somethingWentWrong}
      description={errorText(error)}
    >
      <Button onClick={() => onRetry()}>{messages.retry}</Button>
    </EmptyState>
  );
}
