import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useIsHydrating } from '../hooks/use-is-hydrating';
import { useCoreMessages } from '../messages/use-messages';
import { Button } from './button';

interface LazyPartOptions<Props> {
  /** Shown while it loads. */
  pending?: ReactNode;
  /** Shown if it could not be loaded. A notice with Try again by default. */
  failed?(retry: () => void, props: Props): ReactNode;
}

/**
 * A component whose code loads on first use. Unlike `lazy`, which remembers a failure for as long as
 * the page lives, it fails in its own place and can be tried again. Nor does it suspend, since React
 * 19 keeps a fallback for 300 ms, however soon the code is there.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { pending, failed = (retry) => <LoadFailure onRetry={retry} /> }: LazyPartOptions<Props> = {},
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;

  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, in a module.
  return function LazyPart(props) {
    const part = useIsHydrating() ? undefined : loaded;
    const [outcome, setOutcome] = useState<'loaded' | 'failed'>();

    useEffect(() => {
      if (part || outcome) return;
      load().then(
        (module) => {
          loaded = module;
          setOutcome('loaded');
        },
        () => setOutcome('failed'),
      );
    }, [part, outcome]);

    if (part) return <part.default {...props} />;
    return outcome === 'failed' ? failed(() => setOutcome(undefined), props) : pending;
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
