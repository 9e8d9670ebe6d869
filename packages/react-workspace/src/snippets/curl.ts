/** One word for a POSIX shell, in which nothing is expanded. */
export function shellWord(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** A curl command with one option on each line. The options must be quoted already. */
export function curl(url: string, ...options: string[]): string {
  return [`curl ${shellWord(url)}`, ...options].join(' \\\n  ');
}
