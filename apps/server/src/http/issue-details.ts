import type { ErrorDetails, Problem } from '@stowage/api-client/rules';
import type { z } from 'zod';

/** Reports a rule's problem from within a schema, so that its details reach the reply. */
export function addProblem(context: z.RefinementCtx, { message, details }: Problem): void {
  context.addIssue({ code: 'custom', message, params: details });
}

/** Zod's own checks are known by their kind. A refinement gives its details as `params`. */
export function detailsOf(issue: z.core.$ZodIssue): ErrorDetails | undefined {
  switch (issue.code) {
    case 'custom':
      return issue.params as ErrorDetails | undefined;
    case 'invalid_format':
      return { reason: issue.format === 'email' ? 'not_an_email' : 'malformed' };
    case 'too_big': {
      const value = Number(issue.maximum);
      if (issue.origin === 'string') return { reason: 'too_long', value };
      return { reason: issue.origin === 'array' ? 'too_many' : 'too_high', value };
    }
    case 'too_small': {
      const value = Number(issue.minimum);
      if (issue.origin !== 'string' && issue.origin !== 'array')
        return { reason: 'too_low', value };
      return value === 1 ? { reason: 'empty' } : { reason: 'too_short', value };
    }
    default:
      return undefined;
  }
}
