import { type Logger, pino } from 'pino';
import type { Config } from './config';
import { codeOf } from './errors';

/** Writes one JSON object a line to standard output. */
export function createLog(level: Config['logLevel']): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    // Not pino's own stream, which throws into whatever logs when a write fails.
    { write: (line) => console.log(line.trimEnd()) },
  );
}

/** Picks what is safe. Drivers hang more on an error: a row's values, a key's id, a whole client. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  return {
    type: name,
    code: codeOf(error) || undefined,
    message,
    stack,
    cause: cause === undefined ? undefined : describeError(cause),
  };
}
