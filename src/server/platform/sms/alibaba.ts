import { createHash, createHmac, randomUUID } from 'node:crypto';
import type { AlibabaConfig } from '../config/config.ts';
import { withDeadline } from '../deadline.ts';
import { MessageRefused, type RefusalGround } from '../message-refused.ts';
import { SMS_TIMEOUT_MS, type SmsProvider } from './sms.ts';

const ALGORITHM = 'ACS3-HMAC-SHA256';
const TEMPLATE_APPROVED = '1';
const MAX_VARIABLE_LENGTH = 35;
const REFUSALS: Partial<Record<string, RefusalGround>> = {
  'isv.MOBILE_NUMBER_ILLEGAL': 'ADDRESS',
  'isv.BUSINESS_LIMIT_CONTROL': 'TOO_MANY',
};

interface Answer {
  Code?: string;
  TemplateStatus?: string;
}

export function alibabaSms(config: AlibabaConfig): SmsProvider {
  async function call(action: string, query: Record<string, string>): Promise<Answer> {
    const { url, headers } = signRequest(config, { action, query, date: new Date(), nonce: randomUUID() });
    return withDeadline('Alibaba Cloud', SMS_TIMEOUT_MS, async (signal) => {
      const response = await fetch(url, { method: 'POST', headers, signal });
      const answer = (await response.json().catch(() => ({}))) as Answer;
      // A failure may come as HTTP 200 too.
      if (answer.Code === 'OK') return answer;
      const reason = `Alibaba Cloud answered ${response.status}, with ${answer.Code ?? 'no code'}.`;
      const ground = REFUSALS[answer.Code ?? ''];
      throw ground ? new MessageRefused(ground, reason) : new Error(reason);
    });
  }

  return {
    name: 'Alibaba Cloud',
    codeCaps: { hour: 5, day: 10 },
    takes: (kind) => Boolean(config.templates[kind]),
    async send({ to, kind, values }) {
      const template = config.templates[kind];
      if (!template) throw new Error(`Alibaba Cloud takes no free text, and no template is set for "${kind}".`);
      await call('SendSms', {
        PhoneNumbers: to.replace(/\D/g, ''),
        SignName: config.signName,
        TemplateCode: template,
        TemplateParam: JSON.stringify(values, (_name, value: unknown) =>
          typeof value === 'string' ? fit(value) : value,
        ),
      });
    },
    async check() {
      for (const template of Object.values(config.templates)) {
        if (
          template &&
          (await call('GetSmsTemplate', { TemplateCode: template })).TemplateStatus !== TEMPLATE_APPROVED
        ) {
          throw new Error(`Template ${template} is not approved.`);
        }
      }
    },
  };
}

/** Shortens a value, since one that is too long has the whole message refused. It never cuts a character in two. */
function fit(value: string): string {
  return value.slice(0, MAX_VARIABLE_LENGTH).replace(/\p{Surrogate}$/u, '');
}

/** Alibaba Cloud's signature V3, for a POST with an empty body. */
export function signRequest(
  { keyId, keySecret, apiUrl }: Pick<AlibabaConfig, 'keyId' | 'keySecret' | 'apiUrl'>,
  request: { action: string; query: Record<string, string>; date: Date; nonce: string },
): { url: string; headers: Record<string, string> } {
  const { origin, host } = new URL(apiUrl);
  const query = Object.entries(request.query)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map((pair) => pair.map(escape).join('='))
    .join('&');
  // In the order of their names, as the signature needs.
  const signed = {
    host,
    'x-acs-action': request.action,
    'x-acs-content-sha256': sha256(''),
    'x-acs-date': request.date.toISOString().replace(/\.\d+/, ''),
    'x-acs-signature-nonce': request.nonce,
    'x-acs-version': '2017-05-25',
  };
  const names = Object.keys(signed).join(';');
  const lines = Object.entries(signed)
    .map(([name, value]) => `${name}:${value}\n`)
    .join('');
  const canonical = ['POST', '/', query, lines, names, sha256('')].join('\n');
  const signature = createHmac('sha256', keySecret)
    .update(`${ALGORITHM}\n${sha256(canonical)}`)
    .digest('hex');
  return {
    url: `${origin}/?${query}`,
    headers: {
      ...signed,
      authorization: `${ALGORITHM} Credential=${keyId},SignedHeaders=${names},Signature=${signature}`,
    },
  };
}

/** RFC 3986, which also escapes what `encodeURIComponent` leaves. */
function escape(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
