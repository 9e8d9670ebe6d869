import { inspect } from 'node:util';
import { codeOf, Refusal, StartupError, toRefusal } from '../../base/errors';
import { reasonOf } from '../../base/reason';

/** One line for what an operator can mend. Only a bug gets its stack. */
export function explainFailure(error: unknown): string {
  if (error instanceof StartupError) return error.message;
  if (toRefusal(error).code === 'disk_full') return `A disk is full (${reasonOf(error)}).`;
  if (error instanceof Refusal) return `${error.message} (${reasonOf(error)})`;
  if (codeOf(error)) return reasonOf(error);
  return (error instanceof Error && error.stack) || inspect(error);
}
