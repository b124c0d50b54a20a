import { createTransport } from 'nodemailer';

const PATIENCE_MS = 10_000;

export interface Mail {
  /** Rejects unless the mail server has taken the message. */
  send: (message: { to: string; subject: string; text: string; html: string }) => Promise<void>;
  /** Connects and logs in, and sends nothing. */
  check: () => Promise<void>;
}

export function smtpMail(url: string, from: string): Mail {
  // A parent is waiting for her code, so a silent server must fail in seconds, not nodemailer's minutes.
  const server = new URL(url);
  for (const limit of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!server.searchParams.has(limit)) server.searchParams.set(limit, String(PATIENCE_MS));
  }
  const transport = createTransport(server.href);
  return {
    async send({ to, ...content }) {
      await transport.sendMail({ from, to: { name: '', address: to }, ...content });
    },
    async check() {
      await transport.verify();
    },
  };
}
