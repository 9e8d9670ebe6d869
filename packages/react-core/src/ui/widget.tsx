import { cx } from 'class-variance-authority';
import type { CSSProperties, ReactNode } from 'react';
import { useCdn } from '../connection/use-cdn';
import { FormOwnerContext, NO_FORM } from '../hooks/use-form-owner';
import { Themed } from '../theme/themed';
import { ErrorBoundary } from './error-boundary';
import { ErrorState } from './error-state';

/** What every widget takes. */
export interface WidgetProps {
  /** Added to the widget's outer element. */
  className?: string;
  /** Set on the widget's outer element. */
  style?: CSSProperties;
}

interface WidgetWithContentProps extends WidgetProps {
  /** If it throws, an error takes its place, and the host's page stays up. */
  children: ReactNode;
}

/** A widget's outer element. All state within starts afresh for a new identity or workspace. */
export function Widget({ className, style, children }: WidgetWithContentProps) {
  const { scope } = useCdn();
  return (
    <Themed className={cx('stw-widget', className)} style={style}>
      <ErrorBoundary
        key={scope}
        fallback={(error, retry) => <ErrorState error={error} onRetry={retry} />}
      >
        <FormOwnerContext.Provider value={NO_FORM}>{children}</FormOwnerContext.Provider>
      </ErrorBoundary>
    </Themed>
  );
}
