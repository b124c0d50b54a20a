import { signRequest } from '../../../src/server/platform/sms/alibaba.ts';
import { serveOnLoopback } from './loopback.ts';

export async function fakeTwilio() {
  const account = { TWILIO_ACCOUNT_SID: 'AC123', TWILIO_AUTH_TOKEN: 'token', TWILIO_FROM: '+12025550100' };
  const twilio = { sent: [] as Record<string, string>[], refused: new Set<string>() };
  const server = await serveOnLoopback(({ method, url, headers, form }) => {
    if (headers.authorization !== `Basic ${btoa('AC123:token')}`)
      return { status: 401, json: { code: 20003, message: 'Authenticate' } };
    if (method === 'GET' && url.pathname === '/2010-04-01/Accounts/AC123.json') return { json: { status: 'active' } };
    if (method !== 'POST' || url.pathname !== '/2010-04-01/Accounts/AC123/Messages.json')
      return { status: 404, json: { code: 20404 } };
    if (twilio.refused.has(form.get('To')!))
      return { status: 400, json: { code: 21211, message: `Invalid number ${form.get('To')}` } };
    twilio.sent.push(Object.fromEntries(form));
    return { status: 201, json: { status: 'queued' } };
  });
  return { ...twilio, env: { ...account, TWILIO_API_URL: server.url }, close: server.close };
}

/** Checks each request by signing it again. A test compares the signer with Alibaba's own value. */
export async function fakeAlibaba() {
  const account = {
    ALIBABA_SMS_KEY_ID: 'id',
    ALIBABA_SMS_KEY_SECRET: 'secret',
    ALIBABA_SMS_SIGN_NAME: '测试 学校*',
    ALIBABA_SMS_CODE_TEMPLATE: 'SMS_1',
    ALIBABA_SMS_ADDRESS_CHANGED_TEMPLATE: 'SMS_2',
  };
  const alibaba = { sent: [] as Record<string, string>[], refused: new Set<string>() };
  const server = await serveOnLoopback(({ url, headers }) => {
    const query = Object.fromEntries(url.searchParams);
    const action = String(headers['x-acs-action']);
    const request = {
      action,
      query,
      date: new Date(String(headers['x-acs-date'])),
      nonce: String(headers['x-acs-signature-nonce']),
    };
    const expected = signRequest({ keyId: 'id', keySecret: 'secret', apiUrl: url.origin }, request).headers
      .authorization;
    if (headers.authorization !== expected) return { status: 400, json: { Code: 'SignatureDoesNotMatch' } };
    if (!['SMS_1', 'SMS_2'].includes(query.TemplateCode!)) return { json: { Code: 'isv.SMS_TEMPLATE_ILLEGAL' } };
    if (action === 'GetSmsTemplate') return { json: { Code: 'OK', TemplateStatus: '1' } };
    if (action !== 'SendSms') return { status: 404, json: { Code: 'InvalidAction.NotFound' } };
    if (Object.values<string>(JSON.parse(query.TemplateParam!)).some((value) => value.length > 35))
      return { json: { Code: 'isv.PARAM_LENGTH_LIMIT' } };
    if (alibaba.refused.has(query.PhoneNumbers!)) return { json: { Code: 'isv.BUSINESS_LIMIT_CONTROL' } };
    alibaba.sent.push(query);
    return { json: { Code: 'OK' } };
  });
  return { ...alibaba, env: { ...account, ALIBABA_SMS_API_URL: server.url }, close: server.close };
}
