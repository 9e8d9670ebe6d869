import { z } from 'zod';
import { GivenInstant, Instant, line, PageQuery, Path, parameter, Uuid } from '../../http/fields';
import { CHANGE_ACTIONS } from '../../tree/tables';
import { Kind, LastingId } from '../files/schemas';
import { DOWNLOAD_ACTIONS } from './tables';

export const MAX_WAIT_SECONDS = 30;

const ActivityAction = z.enum([...CHANGE_ACTIONS, ...DOWNLOAD_ACTIONS]);

export const ChangeBody = z
  .object({
    action: z.enum(CHANGE_ACTIONS),
    subject: z.string(),
    kind: Kind,
    id: LastingId,
    uuid: z.string(),
    path: z.string(),
    fromPath: z.string().nullable().describe('Where a moved entry was.'),
    at: Instant,
  })
  .meta({ id: 'Change' });

const Labels = z.array(z.string().nullable()).optional();

export const ActivityBody = ChangeBody.extend({
  action: ActivityAction,
  pathLabels: Labels.describe("Each step's present label, where any has one."),
  fromPathLabels: Labels,
  subjectName: z
    .string()
    .nullable()
    .describe("A token's `name`. Or a person's or a key's, for a caller who may list those."),
}).meta({ id: 'Activity' });

const Filters = z.object({
  id: parameter(Uuid.optional()).describe('One file or folder.'),
  path: parameter(Path.optional()).describe('What was at this path, or below it, at the time.'),
  subject: parameter(line(200).optional()),
});

export type Filters = z.infer<typeof Filters>;

export const ChangesQuery = PageQuery.extend({
  ...Filters.shape,
  cursor: PageQuery.shape.cursor.describe("A `nextCursor`, a listing's `asOf`, or `now`."),
  order: parameter(z.enum(['asc', 'desc']).default('asc')),
  wait: parameter(z.coerce.number().min(0).max(MAX_WAIT_SECONDS).default(0)).describe(
    'Holds the reply for up to this many seconds, until there is a change.',
  ),
}).refine(({ order, wait }) => order === 'asc' || wait === 0, {
  path: ['wait'],
  error: 'Must not come with order=desc, which leads away from new changes',
});

const Time = parameter(GivenInstant.optional());

export const ActivityQuery = PageQuery.extend({
  ...Filters.shape,
  action: parameter(
    z
      .string()
      .transform((list) => list.split(','))
      .pipe(z.array(ActivityAction).max(ActivityAction.options.length))
      .optional(),
  ).describe('One or more, separated by commas.'),
  from: Time,
  to: Time.describe('It is left out, so adjoining ranges add up.'),
});
