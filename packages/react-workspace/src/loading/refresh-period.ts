/** How often, in milliseconds, a widget looks for what other people have changed. */
export const REFRESH_PERIOD = 20_000;
