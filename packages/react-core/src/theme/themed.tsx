import { cx } from 'class-variance-authority';
import { forwardRef, type HTMLAttributes, type SyntheticEvent, useContext } from 'react';
import { FormOwnerContext } from '../hooks/use-form-owner';
import { LocaleContext } from '../messages/use-messages';
import { toCssVariables } from './appearance';
import { ThemeContext } from './theme-context';

/** Our fields are not the host's, so a form around them has not changed. */
const stopPropagation = (event: SyntheticEvent) => event.stopPropagation();

/** The element below which the theme and the reset apply. Each widget and each portal has one. */
export const Themed = forwardRef<HTMLDivElement, HTMLAttributes<HTMLDivElement>>(function Themed(
  { className, style, children, ...props },
  ref,
) {
  const { appearance } = useContext(ThemeContext);
  const { locale, language = locale, dir, isPending } = useContext(LocaleContext);
  return (
    <div
      ref={ref}
      className={cx('stw-root', className)}
      data-stw-theme={appearance?.theme ?? 'light'}
      lang={language}
      dir={dir}
      // So that nobody sees the English flash by.
      style={{
        ...toCssVariables(appearance?.variables),
        ...(isPending && { opacity: 0 }),
        ...style,
      }}
      onChange={stopPropagation}
      onInput={stopPropagation}
      {...props}
    >
      <FormOwnerContext.Provider value={undefined}>{children}</FormOwnerContext.Provider>
    </div>
  );
});
