import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { Refusal, toRefusal } from '../base/errors';
import { RESPONSE_CLOSED } from './closed-signal';
import { detailsOf } from './issue-details';

export function replyWithError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const refusal = translate(error, request);
  // A client that has left is no fault of the server's.
  const isFault = refusal.status >= 500 && refusal !== RESPONSE_CLOSED;
  if (isFault) request.log.error(refusal.cause ?? refusal, 'A request failed');
  reply.status(refusal.status).headers(refusal.headers).send(refusal.toJSON());
}

export function replyWithNotFound(request: FastifyRequest): never {
  const [path] = request.url.split('?');
  throw new Refusal('not_found', `There is no route ${request.method} ${path}.`);
}

/** Gives Fastify's own complaints about a request the same shape as ours. */
function translate(error: FastifyError, request: FastifyRequest): Refusal {
  if (hasZodFastifySchemaValidationErrors(error)) {
    const problems = error.validation.slice(0, 3).map(({ instancePath, message }) => {
      const field = instancePath.slice(1).replaceAll('/', '.') || error.validationContext;
      return `${field}: ${message}`;
    });
    const [first] = error.validation;
    return new Refusal('invalid_input', problems.join('; '), {
      field: first?.instancePath.split('/')[1],
      // The type provider has taken Zod's issue apart.
      details: detailsOf({ ...first?.params, code: first?.keyword } as z.core.$ZodIssue),
    });
  }
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    const { bodyLimit } = request.routeOptions;
    return new Refusal('too_large', `This call takes a body of at most ${bodyLimit} bytes.`, {
      details: { reason: 'too_many_bytes', value: bodyLimit },
    });
  }
  if (error.statusCode !== undefined && error.statusCode < 500) {
    return new Refusal('invalid_input', error.message);
  }
  return toRefusal(error);
}
