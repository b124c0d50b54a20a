export interface Sms {
  /** `to` is E.164. Rejects unless the provider has taken the message. */
  send: (message: { to: string; text: string }) => Promise<void>;
}
