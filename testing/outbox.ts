import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Undoes quoted-printable, in which long lines are folded. */
export function unfold(mail) {
  const bytes = mail
    .replace(/=\r?\n/g, '')
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1').toString();
}

/** The newest mail to an address that matches. Mail is queued, so this waits for one. */
export async function lastMailTo(server, email, pattern = /./) {
  const outbox = join(server.dataDir, 'outbox');
  for (let attempt = 0; attempt < 300; attempt++) {
    const names = await readdir(outbox).catch(() => []);
    for (const name of names
      .filter((file) => file.endsWith('.eml'))
      .sort()
      .reverse()) {
      const mail = unfold(await readFile(join(outbox, name), 'utf8'));
      if (mail.includes(`To: ${email}`) && pattern.test(mail)) return mail;
    }
    await sleep(50);
  }
  throw new Error(`No mail to ${email} matches ${pattern}.`);
}

/** `kind` is `verification` or `password reset`. By default, either. */
export async function lastCodeFor(server, email, kind = '') {
  const pattern = new RegExp(`^Subject: (\\d{6}) is your Stowage ${kind}`, 'm');
  return pattern.exec(await lastMailTo(server, email, pattern))[1];
}

export async function invitationLinkFor(server, email) {
  const pattern = /http\S+\/app\/invitation\/[\w-]+/;
  return pattern.exec(await lastMailTo(server, email, pattern))[0];
}
