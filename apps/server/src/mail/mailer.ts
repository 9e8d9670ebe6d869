import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { SECOND } from '../clock';

const SMTP_TIMEOUT = 10 * SECOND;

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

export function createSmtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: SMTP_TIMEOUT,
    greetingTimeout: SMTP_TIMEOUT,
    socketTimeout: SMTP_TIMEOUT,
  });
  return {
    async send(mail) {
      await transport.sendMail({ ...mail, from });
    },
  };
}

/** For a server without SMTP: prints each mail, and saves it in a folder as an `.eml` file. */
export function createOutboxMailer(directory: string, from: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return {
    async send(mail) {
      const { message } = await transport.sendMail({ ...mail, from });
      const file = join(directory, `${Date.now()}-${randomUUID()}`);
      await mkdir(directory, { recursive: true });
      // Whatever watches the folder sees a whole mail or none.
      await writeFile(`${file}.part`, message);
      await rename(`${file}.part`, `${file}.eml`);
      console.log(`Mail to ${mail.to}: ${mail.subject}\n\n${mail.text}\n`);
    },
  };
}
