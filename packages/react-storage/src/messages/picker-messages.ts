import { type Language, useMessages } from '@stowage/react-core';

export const pickerMessages = (language: Language) => ({
  choose: (count: number): string =>
    count > 1 ? `Choose ${language.number(count)} files` : 'Choose',
  pickPublishes: 'What you choose becomes public.',
  pickFailed: 'Failed to choose the file',
});

export function usePickerMessages(): ReturnType<typeof pickerMessages> {
  return useMessages('storage', pickerMessages);
}
