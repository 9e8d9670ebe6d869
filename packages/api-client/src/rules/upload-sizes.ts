/** How many files one request can carry, and how large each may be in `uploadMany`. */
export const BATCH_LIMITS = { files: 100, fileSize: 1024 * 1024 } as const;

/** A larger file goes by tus, in several requests, and resumes after a fault. */
export const RESUMABLE_ABOVE = 8 * 1024 * 1024;
