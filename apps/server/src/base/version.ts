import { version } from '../../../../package.json';

/** The `stowage` package's version, which the build writes into the bundle. */
export const VERSION = version;
