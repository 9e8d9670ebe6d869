/** What both the file browser and the form field say as they take files in. */
export const intakeMessages = {
  typeNotAllowed: (types: string[]) => `Only these types are allowed: ${types.join(', ')}.`,
  fileTooLarge: (limit: string) => `A file can be ${limit} at most.`,
  unreadable: 'The browser could not read it.',
  uploaderUnavailable: 'Check your connection, and try again.',
  pastedImage: (time: string) => `Pasted image ${time}`,
};
