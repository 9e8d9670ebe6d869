import {
  CODE_LENGTH,
  MIN_PASSWORD_LENGTH,
  normalizeCode,
  normalizeEmail,
} from '@stowage/api-client/rules';
import { z } from 'zod';
import { Id, line } from '../../http/fields';

export const UserName = line(100);

export const Email = z
  .string()
  .overwrite(normalizeEmail)
  .max(254, { abort: true })
  .check(z.email({ pattern: z.regexes.html5Email, error: 'Must be an email address' }));

export const Password = z.string().min(1, 'Must not be empty').max(1024);

export const NewPassword = Password.refine(
  (password) => [...password].length >= MIN_PASSWORD_LENGTH,
  {
    error: `Must have at least ${MIN_PASSWORD_LENGTH} characters`,
    params: { reason: 'too_short', value: MIN_PASSWORD_LENGTH },
  },
);

export const Code = z
  .string()
  .overwrite(normalizeCode)
  .regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), `Must be ${CODE_LENGTH} digits`);

export const SecondFactorCode = z
  .string()
  .max(100, { abort: true })
  .overwrite(normalizeCode)
  .min(1, 'Must not be empty')
  .describe('From the authenticator, or a recovery code.');

export const Proof = z.object({
  password: Password.optional().describe('Without one, the session must be under ten minutes old.'),
  code: SecondFactorCode.optional(),
});

export const UserBody = z
  .object({
    id: Id,
    name: z.string(),
    email: z.string(),
    profile_id: z.string().nullable(),
    verified: z.boolean(),
    workspace: Id.nullable().describe('The workspace for requests that name none.'),
    maxworkspaces: z.int(),
    language: z.string().optional().describe('Where the user has chosen one.'),
  })
  .meta({ id: 'User' });

export const ProfileBody = UserBody.pick({ id: true, name: true, email: true, profile_id: true });
