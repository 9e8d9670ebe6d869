import { pathProblem, splitPath } from '@stowage/api-client/rules';
import { Refusal } from '../base/errors';

export function parsePath(path: string): string[] {
  const names = splitPath(path);
  requireValidPath(names);
  return names;
}

export function requireValidPath(names: readonly string[]): void {
  const problem = pathProblem(names);
  if (problem) throw new Refusal('invalid_path', problem.message, problem);
}
