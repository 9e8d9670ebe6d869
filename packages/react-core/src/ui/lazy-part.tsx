import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';
import { useCoreMessages } from '../messages/use-messages';
import { Button } from './button';
import { ErrorBoundary } from './error-boundary';

class LoadError extends Error {}

interface LazyPartOptions<Props> {
  /** Shown while it loads. */
  pending?: ReactNode;
  /** Shown if it could not be loaded. A notice with Try again by default. */
  failed?(retry: () => void, props: Props): ReactNode;
}

/**
 * A component whose code loads on first use. Unlike `lazy`, which remembers a failure for as long as
 * the page lives, it fails in its own place and can be tried again.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { pending, failed = (retry) => <LoadFailure onRetry={retry} /> }: LazyPartOptions<Props> = {},
): ComponentType<Props> {
  function createAttempt(): ComponentType<Props> {
    return lazy(() =>
      load().catch((cause) => {
        nextAttempt = createAttempt();
        throw new LoadError('A part could not be loaded.', { cause });
      }),
    ) as ComponentType<Props>;
  }
  let nextAttempt = createAttempt();

  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, in a module.
  return function LazyPart(props) {
    const [Attempt, setAttempt] = useState(() => nextAttempt);

    function fallback(error: Error, reset: () => void) {
      if (!(error instanceof LoadError)) throw error;
      function retry() {
        setAttempt(() => nextAttempt);
        reset();
      }
      return failed(retry, props);
    }

    return (
      <ErrorBoundary fallback={fallback}>
        <Suspense fallback={pending}>
          <Attempt {...props} />
        </Suspense>
      </ErrorBoundary>
    );
  };
}

export interface LoadFailureProps {
  /** Called by the button that tries again. */
  onRetry(): void;
  /** Adds a Cancel button, in place of a menu or a dialog that would have had one. */
  onCancel?(): void;
}

/** Says that a part's code could not be fetched. */
export function LoadFailure({ onRetry, onCancel }: LoadFailureProps) {
  const messages = useCoreMessages();
  return (
    <div className="stw-load-failure" role="alert">
      <p>{messages.loadFailed}</p>
      {onCancel && (
        <Button size="small" variant="ghost" onClick={() => onCancel()}>
          {messages.cancel}
        </Button>
      )}
      <Button size="small" onClick={() => onRetry()}>
        {messages.retry}
      </Button>
    </div>
  );
}
