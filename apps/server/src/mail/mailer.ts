import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { MINUTE, SECOND } from '../base/clock';
import type { Deps } from '../base/deps';
import { isLoopback } from '../base/loopback';
import { pruneOutbox } from './prune-outbox';

const CONNECT_TIMEOUT = 10 * SECOND;

/** How long a server may take to answer the end of a mail: RFC 5321, 4.5.3.2.6. */
const ANSWER_TIMEOUT = 10 * MINUTE;

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

interface Attempt {
  signal: AbortSignal;
  /** Called once the whole mail has left, and only the answer to it is outstanding. */
  onHandOver(): void;
}

export interface Mailer {
  /** What has become of a mail once `send` succeeds. */
  outcome: 'sent' | 'outbox';
  /** Runs at start, and rejects if mail can't be sent as things stand. */
  prepare(signal: AbortSignal): Promise<void>;
  /** An error that is an SMTP server's answer has its `responseCode`. */
  send(mail: Mail, attempt: Attempt): Promise<void>;
}

declare module '../base/deps' {
  interface Services {
    mailer: Mailer;
  }
}

/** Says in the log if mail can't be sent as things stand. Returns a function that stops trying. */
export function prepareMailer({ mailer, log }: Deps<'mailer' | 'log'>): () => void {
  const stopping = new AbortController();
  mailer.prepare(stopping.signal).catch((error) => {
    if (!stopping.signal.aborted) log.error(`Mail cannot be sent: ${error.message}`);
  });
  return () => stopping.abort();
}

export function createSmtpMailer(url: string, from: string): Mailer {
  const options = {
    url,
    // Otherwise whoever strips the offer of STARTTLS gets the password and the codes in clear.
    requireTLS: !isLoopback(new URL(url).hostname),
    connectionTimeout: CONNECT_TIMEOUT,
    greetingTimeout: CONNECT_TIMEOUT,
  };
  return {
    outcome: 'sent',

    async prepare(signal) {
      // `verify` takes no signal.
      const socket = new Socket();
      signal.addEventListener('abort', () => socket.destroy());
      await createTransport({ ...options, socket, socketTimeout: CONNECT_TIMEOUT }).verify();
    },

    async send(mail, { signal, onHandOver }) {
      const transport = createTransport({ ...options, socketTimeout: ANSWER_TIMEOUT });
      transport.use('stream', ({ message }, next) => {
        message.processFunc((content) => content.once('end', onHandOver));
        next();
      });
      await transport.sendMail({ ...mail, from, signal });
    },
  };
}

/** For a server without SMTP: prints each mail, and saves it in a folder as an `.eml` file. */
export function createOutboxMailer(directory: string, from: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return {
    outcome: 'outbox',

    prepare: () => pruneOutbox(directory),

    async send(mail) {
      const { message } = await transport.sendMail({ ...mail, from });
      const file = join(directory, `${Date.now()}-${randomUUID()}`);
      await mkdir(directory, { recursive: true });
      await pruneOutbox(directory);
      // Whatever watches the folder sees a whole mail or none.
      await writeFile(`${file}.part`, message);
      await rename(`${file}.part`, `${file}.eml`);
      console.log(`Mail to ${mail.to}: ${mail.subject}\n\n${mail.text}\n`);
    },
  };
}
