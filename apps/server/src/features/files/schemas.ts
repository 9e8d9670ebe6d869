import { STATUSES } from '@stowage/api-client/rules';
import { z } from 'zod';
import { MetadataValue, Tag } from '../../http/annotation-fields';
import { FilePermission, Instant, line, PageQuery, Path, parameter, Uuid } from '../../http/fields';

export const Parent = Uuid.optional().describe(
  "A folder's uuid. Paths are then relative to it, wherever it is now.",
);

export const IfTaken = z.enum(['version', 'keep-both', 'fail']);

export const Kind = z.enum(['file', 'folder']);

export const Access = z.enum(['public', 'private', 'inherit']);

export const Status = z.enum(STATUSES);

/** Names a folder or one version. `all` takes the version's whole file. */
export const Target = z.object({ uuid: Uuid, all: z.boolean().default(false) });

export const LastingId = z
  .string()
  .describe(
    "A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore.",
  );

export const CanInside = z
  .array(FilePermission)
  .describe("The caller's permissions on what lies in the folder. `files:write` adds to it.");

const shared = {
  id: LastingId,
  uuid: z.string(),
  path: z.string(),
  name: z.string(),
  createdBy: z.string().describe("A user's id, a token's subject, or `key:` and a key's id."),
  access: Access.describe('What is set on this entry.'),
  private: z.boolean().describe('What follows from that and from the folders above.'),
  can: z.array(FilePermission).describe("The caller's permissions on it, whatever its locks."),
  tags: z.array(z.string()),
  metadata: z
    .record(z.string(), MetadataValue)
    .describe('Keys that start with `_` are given only to callers with `files:annotate`.'),
  pathLabels: z
    .array(z.string().nullable())
    .optional()
    .describe("For each name in `path`, its folder's label. Given where any has one."),
  shared: z
    .boolean()
    .optional()
    .describe('In `list` and `entry`: true where it has a link that the caller may list.'),
  locked: z.boolean(),
  retainUntil: Instant.nullable().describe('A file is locked until then. Null once it has passed.'),
};

export const FolderEntryBody = z
  .object({
    kind: z.literal('folder'),
    ...shared,
    size: z
      .int()
      .nullable()
      .describe('The bytes of every version below it. Null if grants could hide some.'),
    updatedAt: Instant.nullable().describe('Null when `size` is.'),
    label: z.string().nullable().describe('Shown, sorted and searched in place of its name.'),
    canInside: CanInside,
    holdsLocks: z.boolean().describe("Something below it is locked, so it can't be trashed."),
  })
  .meta({ id: 'FolderEntry' });

export const FileEntryBody = z
  .object({
    kind: z.literal('file'),
    ...shared,
    size: z.int(),
    updatedAt: Instant,
    version: z.int(),
    contentType: z.string(),
    etag: z.string(),
    updatedBy: z.string().describe('Whoever last wrote its bytes, in the form of `createdBy`.'),
    modifiedAt: Instant.describe(
      "The file's own date, if its uploader gave one, else `updatedAt`.",
    ),
    width: z.int().nullable().describe("An image's, in pixels and upright."),
    height: z.int().nullable(),
    status: Status.describe('Unless it is `available`, its bytes reach only reviewers.'),
    reason: z.string().nullable().describe("The reviewer's, for the uploader and other reviewers."),
    expiresAt: Instant.nullable().describe('When the file is deleted for good.'),
    url: z
      .string()
      .nullable()
      .describe("This version's present bytes. Null in the trash, and while they are held back."),
    thumbnailUrl: z
      .string()
      .nullable()
      .describe(
        "An image or a PDF's first page, as any browser can show it. It takes the image parameters.",
      ),
    latestUrl: z.string().nullable().describe('The lasting address. Null for a private file.'),
  })
  .meta({ id: 'FileEntry' });

export const EntryBody = z
  .discriminatedUnion('kind', [FileEntryBody, FolderEntryBody])
  .meta({ id: 'Entry' });

export const Remaining = z.int().describe('The files that are still in the trash there.');

export const RestoredBody = z.discriminatedUnion('kind', [
  FileEntryBody.extend({ remaining: Remaining }),
  FolderEntryBody.extend({ remaining: Remaining }),
]);

export const RestoreOptions = z.object({
  everything: z.boolean().default(false).describe('Also restores what was deleted earlier there.'),
  ifTaken: IfTaken.exclude(['version']).default('fail'),
});

export const Search = Path.refine((text) => !text.includes('\0'), 'Must not contain NUL').default(
  '',
);

const MAX_FILTERS = 20;

function repeatable<Schema extends z.ZodType>(schema: Schema) {
  return z.union([schema, z.array(schema).min(1, 'Must not be empty').max(MAX_FILTERS)]).optional();
}

/** An object that has these also takes `meta.KEY`, so it must keep its unknown fields. */
export const FilterFields = z.object({
  tag: repeatable(Tag).describe('Case is ignored.'),
  type: repeatable(line(2000)).describe(
    'As in `allowedTypes`. Within one value, commas part alternatives.',
  ),
  status: repeatable(Status),
});

export const ListQuery = PageQuery.loose().extend({
  tag: parameter(FilterFields.shape.tag),
  type: parameter(FilterFields.shape.type),
  status: parameter(FilterFields.shape.status),
  path: Path.default('/'),
  search: Search,
  trash: parameter(z.stringbool().default(false)),
  stacked: parameter(z.stringbool().default(true)),
  sort: parameter(z.enum(['name', 'size', 'date']).default('name')),
  order: parameter(z.enum(['asc', 'desc']).default('asc')),
  offset: parameter(z.coerce.number().int().min(0).default(0)),
});
