/** Right from both `src` and `dist`, since this file stands at the top of each. */
export const CONSOLE_BUILD = new URL('../../console/dist/', import.meta.url);

export const ELEMENTS_BUILD = new URL('../../../packages/elements/dist/', import.meta.url);
