import { foldCase, normalizeEmail } from '@stowage/api-client/rules';
import { InvalidArgumentError } from 'commander';
import type { z } from 'zod';
import { StartupError } from '../../base/errors';
import type { Db } from '../../db/tables';
import { NewPassword } from '../../features/accounts/schemas';

export function parserOf<Value>(schema: z.ZodType<Value, string>): (text: string) => Value {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    // A schema words its complaint as a sentence, or as the end of one.
    const problem = parsed.error.issues[0]?.message ?? '';
    throw new InvalidArgumentError(
      problem.endsWith('.') ? problem : `It ${problem.replace(/^Must/, 'must')}.`,
    );
  };
}

/** A password is no argument, since other users of the machine can read those. */
export function givenPassword(): string | undefined {
  // A file from Windows adds a carriage return, which nobody could type when signing in.
  const password = process.env.STOWAGE_PASSWORD?.replace(/[\r\n]+$/, '') || undefined;
  if (password && /^(["']).*\1$/.test(password)) {
    throw new StartupError(
      "STOWAGE_PASSWORD is in quotes, which Docker's --env-file keeps. Remove them, or choose another.",
    );
  }
  const problem = NewPassword.optional().safeParse(password).error?.issues[0];
  if (problem) throw new StartupError(`STOWAGE_PASSWORD: ${problem.message}.`);
  return password;
}

export function userNamed(db: Db, address: string) {
  const email = normalizeEmail(address);
  return db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirstOrThrow(() => new StartupError(`No account has the address "${email}".`));
}

export function workspaceNamed(db: Db, pathOrId: string) {
  return db
    .selectFrom('workspaces')
    .select(['id', 'path'])
    .where((eb) => eb.or({ id: pathOrId, pathKey: foldCase(pathOrId) }))
    .executeTakeFirstOrThrow(
      () => new StartupError(`No workspace has the path or the id "${pathOrId}".`),
    );
}
