import { SHARE_LIMITS, SHARE_MODES } from '@stowage/api-client/rules';
import { z } from 'zod';
import { GivenInstant, Id, Instant, line, Uuid } from '../../http/fields';
import { TokenRequest } from '../keys/token-request';

const Mode = z.enum(SHARE_MODES);

const Kind = z.enum(['file', 'folder']);

const { quota, allowedTypes, maxFileSize, maxFiles, checkContent, temporary, review } =
  TokenRequest.shape;

const UploadLimits = z.object({
  ...{ quota, allowedTypes, maxFileSize, maxFiles, checkContent, temporary, review },
});

export type UploadLimits = z.infer<typeof UploadLimits>;

/** Strict, since a misspelt password must not make an open link. */
export const ShareRequest = z.strictObject({
  id: Uuid.describe("The entry's id."),
  mode: Mode.describe('With `upload`, visitors add files to a folder, and see nothing in it.'),
  expiresAt: GivenInstant.nullish(),
  // A phone's keyboard, or a paste, adds a space that nobody sees.
  password: z.string().trim().min(1, 'Must not be empty').max(SHARE_LIMITS.password).nullish(),
  message: z
    .string()
    .trim()
    .max(SHARE_LIMITS.message, `Must have at most ${SHARE_LIMITS.message} characters`)
    .refine((text) => !/[\0\p{Cs}]/u.test(text), 'Must be text')
    .nullish(),
  addOnly: z.literal(true).optional().describe('A link for uploads always is.'),
  ...UploadLimits.shape,
});

export type ShareRequest = z.infer<typeof ShareRequest>;

export const ShareBody = z
  .object({
    id: Id,
    url: z.string().nullable().describe('Null for a caller whom the link would give more rights.'),
    mode: Mode,
    entry: z
      .object({
        id: z.string(),
        kind: Kind,
        name: z.string(),
        path: z.string(),
        inTrash: z.boolean(),
      })
      .nullable()
      .describe("Null once it has left the caller's reach."),
    message: z.string().nullable(),
    hasPassword: z.boolean(),
    limits: UploadLimits,
    opens: z.int().describe('How often it has been opened.'),
    lastOpenedAt: Instant.nullable(),
    received: z.int().describe('The files that have been uploaded through it.'),
    createdBy: z.string(),
    createdByName: z.string().nullable(),
    createdAt: Instant,
    expiresAt: Instant.nullable(),
  })
  .meta({ id: 'Share' });

export const ShareQuery = z.object({
  id: Uuid.optional().describe("An entry's id."),
  before: Id.optional().describe('For the next page: the id of the last share of this one.'),
  limit: z.coerce.number().int().min(1).max(1000).default(200),
});

export const Opening = z.object({
  secret: line(200),
  password: z.string().trim().max(SHARE_LIMITS.password).nullish(),
  token: z
    .string()
    .max(4096)
    .optional()
    .describe('Continues the visit that had this token, which then needs no password.'),
});

export const VisitBody = z.object({
  token: z.string(),
  mode: Mode,
  message: z.string().nullable(),
  workspace: z.object({ name: z.string(), logo: z.string().nullable() }),
  entry: z
    .object({ id: z.string(), kind: Kind, name: z.string() })
    .nullable()
    .describe('Null under `upload`.'),
  expiresAt: Instant.nullable().describe("The link's."),
});
