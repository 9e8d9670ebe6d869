import { cx } from 'class-variance-authority';
import { forwardRef, type HTMLAttributes } from 'react';
import { usePreferences } from '../provider/contexts';
import { toCssVariables } from './appearance';

/** The element below which the theme and the reset apply. Each widget and each portal has one. */
export const Themed = forwardRef<HTMLDivElement, HTMLAttributes<HTMLDivElement>>(function Themed(
  { className, style, ...props },
  ref,
) {
  const { appearance, locale } = usePreferences();
  return (
    <div
      ref={ref}
      className={cx('stw-root', className)}
      data-stw-theme={appearance?.theme ?? 'light'}
      lang={locale}
      style={{ ...toCssVariables(appearance?.variables), ...style }}
      {...props}
    />
  );
});
