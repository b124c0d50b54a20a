import { isIPv4, Socket } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { SECOND } from './clock.ts';
import { withDeadline } from './deadline.ts';
import { MessageRefused, type RefusalGround } from './message-refused.ts';

const STEP_TIMEOUT_MS = 10 * SECOND;
const CALL_TIMEOUT_MS = 15 * SECOND;
/** Microsoft 365 allows no more connections than this. */
export const MAIL_CONNECTIONS = 3;
/** An idle connection is soon given back, since the school's other processes share the server's limit. */
const IDLE_MS = 3 * SECOND;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i;
const LOGIN_REQUIRED = 530;

export interface Mail {
  /** Rejects unless the mail server has accepted the message. */
  send: (message: {
    to: string;
    subject: string;
    text: string;
    html: string;
    unsubscribeUrl?: string;
  }) => Promise<void>;
  /** Connects and logs in, and sends nothing. */
  check: () => Promise<void>;
}

interface SmtpError extends Error {
  command?: string;
  response?: string;
  responseCode?: number;
  permanent?: boolean;
}

/** Options in the URL's query override those given here. */
export function smtpMail(url: string, from: string, publicUrl: string): Mail {
  const server = { url: withSafeguards(url).href, name: greetingName(publicUrl) };
  const pool = createTransport({ ...server, pool: true, maxConnections: MAIL_CONNECTIONS, idleTimeout: IDLE_MS });
  return {
    async send({ to, unsubscribeUrl, ...content }) {
      const headers = unsubscribeUrl ? oneClickHeaders(unsubscribeUrl) : undefined;
      try {
        await inTime((signal) => pool.sendMail({ from, to: { name: '', address: to }, ...content, headers, signal }));
      } catch (error) {
        const ground = groundOf(error as SmtpError);
        throw ground ? new MessageRefused(ground, (error as SmtpError).response ?? '') : error;
      }
    },
    async check() {
      // `verify` takes no signal, but its socket does.
      await inTime((signal) => createTransport({ ...server, socket: new Socket({ signal }) }).verify());
    },
  };
}

/** nodemailer takes its options from the URL's query. */
export function withSafeguards(url: string): URL {
  const server = new URL(url);
  const options = server.searchParams;
  // A parent is waiting for a login code, so a silent server must fail in seconds, not in nodemailer's minutes.
  for (const limit of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!options.has(limit)) options.set(limit, String(STEP_TIMEOUT_MS));
  }
  if (!LOOPBACK.test(server.hostname)) {
    // Otherwise the password and the codes go in the clear whenever STARTTLS is not offered.
    options.set('requireTLS', 'true');
    for (const waiver of ['ignoreTLS', 'opportunisticTLS']) options.delete(waiver);
  }
  return server;
}

/** RFC 8058. A prepared value is not folded, so the address stays on its header's line. */
function oneClickHeaders(url: string): SendMailOptions['headers'] {
  return {
    'List-Unsubscribe': { prepared: true, value: `<${url}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

function inTime(ask: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
  return withDeadline('The mail server', CALL_TIMEOUT_MS, ask);
}

/** The school's public host, or its address as RFC 5321 writes one. */
function greetingName(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

/**
 * A 5xx reply to the recipient or the message is final. One to the greeting, the login or the sender is about the
 * school's settings, so the message waits for those to be fixed.
 */
function groundOf({ command, response = '', responseCode, permanent }: SmtpError): RefusalGround | undefined {
  if (responseCode === LOGIN_REQUIRED) return undefined;
  if (command === 'DATA') return permanent ? 'MESSAGE' : undefined;
  if (command !== 'RCPT TO') return undefined;
  // The subject of RFC 3463's status: 1 is the address, 2 the mailbox, and 7 a policy, such as on relaying.
  const subject = /^\d{3}[ -][45]\.(\d)\./.exec(response)?.[1];
  if (permanent) return subject === '7' ? 'MESSAGE' : 'ADDRESS';
  return subject === '1' || subject === '2' ? 'LATER' : undefined;
}
