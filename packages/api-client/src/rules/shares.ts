export const SHARE_MODES = ['view', 'upload'] as const;

/** Whether a link's visitors read what is there, or add files and read nothing. */
export type ShareMode = (typeof SHARE_MODES)[number];

/** What a link gives its visitors, and so what its maker needs besides `files:share`. */
export const PERMISSION_OF_MODE = { view: 'files:read', upload: 'files:write' } as const;

/** In characters. */
export const SHARE_LIMITS = { message: 2000, password: 200, visitorName: 100 } as const;
