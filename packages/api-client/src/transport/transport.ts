import type { Result } from '../result';
import type { CallOptions } from './call-options';
import type { Connection } from './connection';
import { type CallInput, type Exchange, unexpectedReply } from './exchange';
import type { Output, Route } from './routes';

export interface Transport extends Connection {
  /** Makes one call, and turns its reply from the wire's shape into the public one. */
  call<R extends Route, Data>(
    route: R,
    input: CallInput<R>,
    options: CallOptions | undefined,
    convert: (reply: Output<R>) => Data,
  ): Promise<Result<Data>>;
}

/** For a reply that needs no converting. */
export function asIs<Data>(reply: Data): Data {
  if (reply === undefined) throw new TypeError('The reply is not JSON.');
  return reply;
}

/** For a reply that tells nothing but its status. */
export const nothing = (): undefined => undefined;

export function createTransport(connection: Connection, exchange: Exchange): Transport {
  return {
    ...connection,
    async call(route, input, callOptions, convert) {
      const reply = await exchange(route, input, callOptions ?? {});
      try {
        return reply.ok ? { ...reply, data: convert(reply.data) } : reply;
      } catch {
        return unexpectedReply(route, reply.status);
      }
    },
  };
}
