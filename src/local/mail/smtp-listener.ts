import { SMTPServer, type SMTPServerDataStream } from 'smtp-server';
import { listenOnLoopback } from '#local/shared/listen.ts';
import type { Mailbox } from './mailbox.ts';

/** These guard nothing; asking for them makes the store sign in as it must with a real server. */
export const SMTP_LOGIN = { user: 'store', password: 'local-inbox' };

const MAX_MESSAGE_MB = 25;

interface SmtpListener {
  port: number;
  stop(): Promise<void>;
}

function readMessage(stream: SMTPServerDataStream): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => {
      if (!stream.sizeExceeded) chunks.push(chunk);
    });
    stream.on('error', reject);
    stream.on('end', () => {
      if (stream.sizeExceeded) {
        const tooLarge = new Error(`The message is larger than ${MAX_MESSAGE_MB} MB`);
        reject(Object.assign(tooLarge, { responseCode: 552 }));
      } else {
        resolve(Buffer.concat(chunks));
      }
    });
  });
}

export async function startSmtpListener(mailbox: Mailbox, port: number): Promise<SmtpListener> {
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    size: MAX_MESSAGE_MB * 1024 * 1024,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      const known = username === SMTP_LOGIN.user && password === SMTP_LOGIN.password;
      if (known) done(null, { user: username });
      else done(new Error('Wrong user name or password'));
    },
    onData(stream, session, done) {
      const recipients = session.envelope.rcptTo.map(({ address }) => address);
      readMessage(stream)
        .then((source) => mailbox.store(source, recipients))
        .then(() => done(), done);
    },
  });
  // A failure to listen rejects below. Any other error is one client's broken connection,
  // which that client sees for itself and which must not end the process.
  smtp.on('error', () => undefined);

  return {
    port: await listenOnLoopback(smtp.server, port),
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
