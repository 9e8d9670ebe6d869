import { CdnRequestError, type ErrorCode, type Failure, failure, type Result } from '../result';
import { attempt } from '../transport/attempt';
import type { CallOptions } from '../transport/call-options';
import type { ConnectionOptions } from '../transport/connection';
import { type CallInput, type Exchange, unexpectedReply } from '../transport/exchange';
import type { Output, Route } from '../transport/routes';
import { browsingRoutes } from './browsing';
import { discoveryRoutes } from './discovery';
import type { EmulatedRoutes, SendRequest } from './emulation';
import { createInventory } from './inventory';
import { organisingRoutes } from './organising';
import { peopleRoutes } from './people';
import { selectingExchange } from './selecting';
import { trafficRoutes } from './traffic';
import { workspaceRoutes } from './workspaces';
import { writingRoutes } from './writing';

/** The calls whose requests and replies need no change. */
const UNCHANGED: Route[] = [
  'GET /get/user/{id}',
  'GET /get/invitations/{token}',
  'POST /workspace/use',
  'POST /workspace/invite',
  'POST /workspace/kick',
  'POST /workspace/promote',
  'POST /workspace/demote',
  'PUT /cdn/storage/minify',
];

/** A basic server's refusals have a status, and at most a message. */
const CODE_OF_STATUS: Record<number, ErrorCode> = {
  400: 'invalid_input',
  401: 'unauthenticated',
  403: 'forbidden',
  404: 'not_found',
  409: 'path_taken',
  413: 'too_large',
  429: 'rate_limited',
};

/** Answers as a full server would, from one that has only the basic calls. */
export function basicExchange(direct: Exchange, options: ConnectionOptions): Exchange {
  const send = selectingExchange(direct, options);
  const cdnUrl = (options.cdnUrl ?? options.baseUrl).replace(/\/+$/, '');

  const requestWith =
    (signal?: AbortSignal): SendRequest =>
    async <Reply>(route: Route, input = {}) => {
      const reply = await send(route, input, { signal });
      if (!reply.ok) throw new CdnRequestError(withCode(reply));
      return reply.data as Reply;
    };

  // Its lists are shared between calls, so no one call's signal may abort their loading.
  const inventory = createInventory(requestWith(), cdnUrl);
  const emulated: EmulatedRoutes = {
    ...Object.fromEntries(
      UNCHANGED.map((route) => [
        route,
        (input: object, request: SendRequest) => request(route, input),
      ]),
    ),
    ...discoveryRoutes(options, cdnUrl),
    ...workspaceRoutes(options),
    ...peopleRoutes(options),
    ...browsingRoutes(inventory),
    ...writingRoutes(inventory),
    ...organisingRoutes(inventory),
    ...trafficRoutes,
  };

  return <R extends Route>(route: R, input: CallInput<R>, callOptions: CallOptions) =>
    attempt(callOptions, 'The client failed.', async (signal): Promise<Result<Output<R>>> => {
      const emulate = emulated[route] as (
        input: object,
        request: SendRequest,
      ) => Promise<Output<R>>;
      if (!emulate) return failure('unsupported', `This server does not have ${route}.`);
      try {
        const data = await emulate({ query: {}, ...input }, requestWith(signal));
        return { ok: true, status: 200, data };
      } catch (error) {
        return error instanceof CdnRequestError
          ? failure(error.code, error.message, error.status)
          : unexpectedReply(route, 200);
      }
    });
}

function withCode(reply: Failure): Failure {
  const code = reply.error.code === 'unexpected_response' && CODE_OF_STATUS[reply.status];
  return code ? failure(code, reply.error.message, reply.status) : reply;
}
