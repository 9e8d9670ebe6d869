import { MAX_GRANTS } from '@stowage/api-client/rules';
import { z } from 'zod';
import { DAY, SECOND } from '../../base/clock';
import { Metadata } from '../../http/annotation-fields';
import { eitherOf, FilePermission, line, Path, Permission, Uuid } from '../../http/fields';

export const MAX_TOKEN_SECONDS = 3600;

export const Subject = line(200);

const Grant = z
  .strictObject({
    path: Path.describe('A folder below the root. `*` stands for any one name.'),
    permissions: z.array(FilePermission).max(50),
    own: z
      .boolean()
      .optional()
      .describe("Confines all but reading to the subject's own files, and to empty folders."),
  })
  .meta({ id: 'Grant' });

/** Those of a token's limits that it has only if it is given them. */
export const OPTIONAL_LIMITS = {
  maxFiles: z
    .int()
    .min(0)
    .optional()
    .describe('Files and folders below the root, the trash included.'),
  checkContent: z
    .boolean()
    .optional()
    .describe('415 when the bytes are recognisably of another type than the name says.'),
  addOnly: z.boolean().optional().describe('It adds files, and changes, renames or moves none.'),
  temporary: z
    .int()
    .min(1)
    .max((365 * DAY) / SECOND)
    .optional()
    .describe('The seconds after which each new file expires.'),
  review: z.boolean().optional().describe('What it writes is pending.'),
};

/** Strict, since a misspelt limit must not mint an unlimited token. */
export const TokenRequest = z
  .strictObject({
    subject: Subject,
    name: line(200).optional().describe('The subject as people see it.'),
    root: Path.min(1).optional().describe('A missing folder is created, private.'),
    rootId: Uuid.optional().describe("In place of `root`: a folder's uuid. 404 once it is gone."),
    public: z.boolean().optional().describe('Accept a root that is already public.'),
    permissions: z.array(Permission).max(50).describe('They hold wherever no grant matches.'),
    grants: z.array(Grant).max(MAX_GRANTS).optional(),
    expiresIn: z.int().min(1).max(MAX_TOKEN_SECONDS).default(900).describe('In seconds.'),
    metadata: Metadata.optional().describe('Set on every file that the token uploads.'),
    quota: z.int().min(0).nullish().describe('The most bytes that may lie below the root.'),
    allowedTypes: z.array(line(80)).max(64).nullish().describe('Such as `pdf` or `image/*`.'),
    maxFileSize: z.int().min(0).optional(),
    ...OPTIONAL_LIMITS,
  })
  .check(eitherOf('root', 'rootId'));

export type TokenRequest = z.infer<typeof TokenRequest>;
