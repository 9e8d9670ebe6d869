export type MetadataValue = string | number | boolean;

/** A backend's own facts about an entry. Keys that start with `_` need `files:annotate` to be seen. */
export type Metadata = Record<string, MetadataValue>;

/** The most that one file or folder can have. Lengths are in characters. */
export const ANNOTATION_LIMITS = {
  tags: 50,
  tagLength: 100,
  keys: 50,
  keyLength: 100,
  metadataBytes: 8192,
  labelLength: 255,
} as const;

/** Whether a version's bytes are served, or are held back from all but reviewers. */
export const STATUSES = ['available', 'pending', 'rejected'] as const;

export type Status = (typeof STATUSES)[number];
