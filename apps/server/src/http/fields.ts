import { isFilePermission, PATH_LIMITS, PERMISSIONS } from '@stowage/api-client/rules';
import { z } from 'zod';

/** One line of text that a person typed, such as a name. */
export function line(maxLength: number, { mayBeEmpty = false } = {}) {
  return z
    .string()
    .trim()
    .min(mayBeEmpty ? 0 : 1, 'Must not be empty')
    .max(maxLength, `Must have at most ${maxLength} characters`)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), {
      error: 'Must not contain control characters',
      params: { reason: 'control_character' },
    });
}

/** The id of a user, a workspace or a key. */
export const Id = line(64);

export const Instant = z.iso.datetime();

/** An instant as a caller may write it, in milliseconds. */
export const GivenInstant = z.iso
  .datetime({ offset: true, error: 'Must be an ISO 8601 time with its zone' })
  .transform(Date.parse);

export const Permission = z.enum(PERMISSIONS).meta({ id: 'Permission' });

export const FilePermission = z
  .enum(PERMISSIONS.filter(isFilePermission))
  .meta({ id: 'FilePermission' });

export const Role = z.enum(['owner', 'admin', 'member']);

/** The reply of a call that has nothing to tell but its status. */
export const Done = z.object({}).meta({ id: 'Done' });

/** The handler's result for `Done`, once the operation has finished. */
export async function done(operation: Promise<unknown>): Promise<z.infer<typeof Done>> {
  await operation;
  return {};
}

/** A value that is sent as JSON text. One that has been parsed already is taken as it is. */
export function jsonText<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value, context) => {
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch {
      context.addIssue('Must be JSON');
      return z.NEVER;
    }
  }, schema);
}

/** Loose, since a decomposed path is longer than its stored form. `parsePath` has the real limits. */
export const Path = z.string().max(4 * PATH_LIMITS.bytes);

export const Uuid = z.guid().toLowerCase();

/** Refuses a body unless it has exactly one of these fields. */
export function eitherOf<Body>(...fields: (keyof Body & string)[]) {
  return z.refine<Body>(
    (body) => fields.filter((field) => body[field] !== undefined).length === 1,
    `Give either ${fields.join(' or ')}`,
  );
}

/** In a query string, a parameter without a value is one that wasn't given. */
export function parameter<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => (value === '' ? undefined : value), schema);
}

export const PageQuery = z.object({
  limit: parameter(z.coerce.number().int().min(1).max(1000).default(200)),
  cursor: z.string().max(4096).optional(),
});
