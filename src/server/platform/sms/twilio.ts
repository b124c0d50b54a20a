import type { TwilioConfig } from '../config/config.ts';
import { withDeadline } from '../deadline.ts';
import { MessageRefused } from '../message-refused.ts';
import { SMS_TIMEOUT_MS, type SmsProvider } from './sms.ts';

/** Twilio's codes for a number that is invalid, has replied STOP, cannot be routed to, or is no mobile. */
const NUMBER_REFUSED = [21211, 21610, 21612, 21614];

export function twilioSms({ accountSid, authToken, from, apiUrl }: TwilioConfig): SmsProvider {
  function call(path: string, form?: Record<string, string>): Promise<void> {
    return withDeadline('Twilio', SMS_TIMEOUT_MS, (signal) => ask(signal, path, form));
  }

  async function ask(signal: AbortSignal, path: string, form?: Record<string, string>): Promise<void> {
    const response = await fetch(new URL(`/2010-04-01/Accounts/${accountSid}${path}`, apiUrl), {
      method: form ? 'POST' : 'GET',
      headers: { authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` },
      body: form && new URLSearchParams(form),
      signal,
    });
    // The status says that the message was taken. Waiting for the body could time out, and the message would be sent
    // twice.
    if (response.ok) return response.body?.cancel();
    const answer = (await response.json().catch(() => ({}))) as { code?: number };
    // Twilio's own message quotes the number, so only its code is passed on.
    const reason = `Twilio answered ${response.status}, with error ${answer.code ?? 'unknown'}.`;
    throw NUMBER_REFUSED.includes(answer.code ?? 0) ? new MessageRefused('ADDRESS', reason) : new Error(reason);
  }

  return {
    name: 'Twilio',
    // What staff write goes only in an approved template, and Twilio has none.
    takes: (kind) => kind !== 'announcement',
    send: ({ to, text, validMinutes }) =>
      call('/Messages.json', {
        To: to,
        Body: text,
        [from.startsWith('MG') ? 'MessagingServiceSid' : 'From']: from,
        ...(validMinutes && { ValidityPeriod: String(validMinutes * 60) }),
      }),
    check: () => call('.json'),
  };
}
