/**
 * - ADDRESS: this address takes no messages. Final.
 * - MESSAGE: the provider will not carry it, by a policy that may stop the school's other messages too. Final.
 * - LATER: this address takes none for now.
 * - TOO_MANY: this address has had as many as the provider allows for now.
 */
export type RefusalGround = 'ADDRESS' | 'MESSAGE' | 'LATER' | 'TOO_MANY';

/** A provider's refusal of one message. Any other error of a send is a failure of the service, and worth a retry. */
export class MessageRefused extends Error {
  override readonly name = 'MessageRefused';
  readonly ground: RefusalGround;

  constructor(ground: RefusalGround, reason: string, options?: ErrorOptions) {
    super(reason, options);
    this.ground = ground;
  }
}

export function isFinal(error: unknown): boolean {
  return error instanceof MessageRefused && (error.ground === 'ADDRESS' || error.ground === 'MESSAGE');
}

/** Whether the error is about one address, while the service itself is working. */
export function concernsOneAddress(error: unknown): boolean {
  return error instanceof MessageRefused && error.ground !== 'MESSAGE';
}
