import { InvalidArgumentError, Option } from 'commander';

export const excludeOption = () =>
  new Option(
    '--exclude <pattern>',
    'leave out what matches, as in .gitignore; may repeat',
  ).argParser((pattern, earlier: string[] = []) => [...earlier, pattern]);

export const allOption = () => new Option('--all', 'copy hidden files, secrets and litter too');

export function parsePositive(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}
