/** A sentence for each plural form that a language has. `#` stands for the number. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** What a catalogue needs to put numbers into its sentences. */
export interface Language {
  /** With the locale's digits and grouping. */
  number(value: number): string;
  /** The form that this count takes: `plural(2, { one: '# file', other: '# files' })`. */
  plural(count: number, forms: PluralForms): string;
}

/** `grammar` is the language of the sentences, where that is not the locale's. */
export function createLanguage(locale: string | undefined, grammar = locale): Language {
  const number = (value: number) => value.toLocaleString(locale);
  return {
    number,
    plural(count, forms) {
      const form = forms[new Intl.PluralRules(grammar).select(count)] ?? forms.other;
      return form.replaceAll('#', number(count));
    },
  };
}

/** Keeps a name that is written from right to left from reordering the sentence around it. */
export function isolated<Value>(value: Value): Value | string {
  return typeof value === 'string' && /[\u0590-\u08ff]/.test(value)
    ? `\u2068${value}\u2069`
    : value;
}
