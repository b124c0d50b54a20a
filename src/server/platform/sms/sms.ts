export const SMS_TIMEOUT_MS = 10_000;

export interface TextMessage {
  /** The number, as E.164. */
  to: string;
  text: string;
  /** For a provider that takes no free text: which template, and what fills it. */
  kind: string;
  values: Record<string, string>;
  /** Minutes after which the provider should drop the undelivered message. */
  validMinutes?: number;
}

export interface SmsProvider {
  name: string;
  /** How many codes the provider sends to one number, if that is fewer than the school would. */
  codeCaps?: { hour: number; day: number };
  /** False for a kind of message that the provider cannot send. */
  takes: (kind: string) => boolean;
  /** Rejects unless the provider has accepted the message. */
  send: (message: TextMessage) => Promise<void>;
  /** Checks the credentials without sending. Rejects with the reason. */
  check: () => Promise<void>;
}

export interface Sms {
  /** The only countries that get messages, since the school would pay for texts to premium numbers abroad. */
  countries: string[];
  providers: SmsProvider[];
  providerFor: (to: string) => SmsProvider | undefined;
  reaches: (to: string, kind: string) => boolean;
  send: SmsProvider['send'];
}
