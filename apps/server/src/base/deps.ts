import type { Logger } from 'pino';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Events } from './events';
import type { Peers } from './peers';

/**
 * All that the app runs on. A higher layer adds its own service to this interface, as `db/tables.ts`
 * adds `db`, so that no layer imports one above it. `app/` supplies them all.
 */
export interface Services {
  config: Config;
  clock: Clock;
  log: Logger;
  events: Events;
  peers: Peers;
}

/** An operation's first argument, which names the services that it uses. */
export type Deps<Name extends keyof Services> = Pick<Services, Name>;
