import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '../base/clock';

/** No link or code in a mail lasts longer. */
const LIFETIME = 7 * DAY;
const MAX_MAILS = 1000;

/** A saved mail's name starts with its time. Any other file in the folder is left alone. */
const SAVED_MAIL = /^\d{13}-[\da-f-]{36}\.(eml|part)$/;

/** Removes the mails that are of no more use, and the oldest of any beyond the limit. */
export async function pruneOutbox(directory: string): Promise<void> {
  if (!existsSync(directory)) return;
  const newestFirst = (await readdir(directory))
    .filter((name) => SAVED_MAIL.test(name))
    .sort()
    .reverse();
  for (const [newer, name] of newestFirst.entries()) {
    if (newer >= MAX_MAILS || Number.parseInt(name, 10) < Date.now() - LIFETIME) {
      await rm(join(directory, name), { force: true });
    }
  }
}
