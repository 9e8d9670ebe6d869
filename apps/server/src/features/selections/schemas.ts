import { z } from 'zod';
import { Metadata, Tags } from '../../http/annotation-fields';
import { Path, Uuid } from '../../http/fields';
import { Access, FilterFields, IfTaken, Parent, RestoreOptions, Search } from '../files/schemas';
import { Reason } from '../review/schemas';

const Uuids = z.array(Uuid).max(10_000);

/** These don't change which rows a listing has, so a whole query may be passed on. */
const PAGING_FIELDS = ['sort', 'order', 'limit', 'cursor', 'offset'];

const ListingFields = z.looseObject({
  ...FilterFields.shape,
  meta: Metadata.optional().describe('The same as a field `meta.KEY` for each key.'),
  path: Path.default('/'),
  search: Search,
  trash: z.boolean().default(false),
  stacked: z.boolean().default(true).describe('A stacked row stands for all its versions.'),
  asOf: z
    .string()
    .max(200)
    .optional()
    .describe("A page's `asOf`. Rows that came later are left out."),
});

/** A filter that is misspelt or empty must not select all that a folder holds. */
export const Listing = ListingFields.superRefine((listing, context) => {
  for (const [name, value] of Object.entries(listing)) {
    const refuse = (message: string) => context.addIssue({ code: 'custom', path: [name], message });
    if (/^meta(\.|$)/.test(name)) {
      if (typeof value === 'object' && Object.keys(value ?? {}).length === 0)
        refuse('Must not be empty');
    } else if (!Object.hasOwn(ListingFields.shape, name) && !PAGING_FIELDS.includes(name)) {
      refuse('Is no field of a listing, whose filters are tag, meta, type and status');
    }
  }
});

export type Listing = z.infer<typeof Listing>;

export const Selection = z
  .union(
    [
      z.strictObject({
        uuids: Uuids.min(1),
        all: z.boolean().default(false).describe('Takes every version of each file.'),
      }),
      z.strictObject({
        listing: Listing,
        except: Uuids.default([]),
      }),
    ],
    'Must be { uuids } with 1 to 10,000 uuids, or { listing, except }',
  )
  .meta({ id: 'Selection' });

export type Selection = z.infer<typeof Selection>;

export const BulkBody = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['trash', 'purge']), selection: Selection }),
  RestoreOptions.extend({ action: z.literal('restore'), selection: Selection }),
  z.object({ action: z.literal('access'), selection: Selection, access: Access }),
  z.object({
    action: z.literal('tag'),
    selection: Selection,
    add: Tags.default([]),
    remove: Tags.default([]),
  }),
  z.object({ action: z.enum(['approve', 'reject']), selection: Selection, reason: Reason }),
  z
    .object({
      action: z.enum(['move', 'copy']),
      selection: Selection,
      destination: Path.optional().describe(
        'The folder to go into. A file moves with all its versions, and a copy has one.',
      ),
      parent: Parent,
      ifTaken: z
        .enum([...IfTaken.options, 'skip'])
        .default('fail')
        .describe('With `version`, a file is saved onto the one there, and folders are merged.'),
      publish: z
        .boolean()
        .default(true)
        .describe(
          'With false, 409 if a move would turn anything private public. A copy never does.',
        ),
    })
    .refine(
      ({ destination, parent }) => destination !== undefined || parent,
      'Give destination or parent',
    ),
]);
