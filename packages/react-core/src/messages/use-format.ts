import { useContext, useMemo } from 'react';
import { LocaleContext, useCoreMessages } from './use-messages';

export interface Format {
  /** With up to two decimals or, given `decimals`, exactly that many. */
  number(value: number, decimals?: number): string;
  /** In the largest unit that fits: `1.5 MB`. */
  bytes(value: number): string;
  /** In the viewer's time zone. */
  dateTime(value: Date, options?: Intl.DateTimeFormatOptions): string;
}

/** Formats values for the provider's locale. */
export function useFormat(): Format {
  const { locale } = useContext(LocaleContext);
  const { byteUnits } = useCoreMessages();

  return useMemo(() => {
    // Making an Intl formatter is slow, so each waits until it is needed.
    let numbers: Intl.NumberFormat | undefined;
    let dates: Intl.DateTimeFormat | undefined;

    function number(value: number, decimals?: number) {
      if (decimals !== undefined) {
        return value.toLocaleString(locale, {
          minimumFractionDigits: decimals,
          maximumFractionDigits: decimals,
        });
      }
      numbers ??= new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
      return numbers.format(value);
    }

    return {
      number,
      bytes(value) {
        let unit = 0;
        while (Math.abs(value) >= 1024 ** (unit + 1) && unit < byteUnits.length - 1) unit++;
        return `${number(value / 1024 ** unit)} ${byteUnits[unit]}`;
      },
      dateTime(value, options) {
        if (options) return value.toLocaleString(locale, options);
        dates ??= new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
        return dates.format(value);
      },
    };
  }, [locale, byteUnits]);
}
