import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveOnLoopback, type Received, type Reply } from './loopback.ts';
import {
  API_KEY,
  encrypt,
  isSignedByMerchant,
  MERCHANT_KEYS,
  PLATFORM_KEYS,
  PUBLIC_KEY_ID,
  signedHeaders,
} from './wechat-pay-keys.ts';
import { WECHAT_APP_ID } from './wechat.ts';

export const PHONE_USER_AGENT =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1';

const MERCHANT_ID = '1900000109';
const SERIAL = '5157F09EFDC096DE15EBE81A47057A7232F1B8E1';
const MINUTE = 60_000;
const YEAR = 365 * 24 * 60 * MINUTE;
const refuse = (status: number, code: string, message: string): Reply => ({ status, json: { code, message } });
const digits = () => BigInt(`0x${randomBytes(10).toString('hex')}`).toString();

interface Terms {
  appid: string;
  mchid: string;
  description: string;
  out_trade_no: string;
  time_expire: string;
  notify_url: string;
  attach?: string;
  amount: { total: number; currency?: string };
  payer?: { openid?: string };
  scene_info?: { payer_client_ip?: string; h5_info?: { type?: string } };
}

interface Order {
  form: string;
  terms: Terms;
  token: string;
  placedAt: number;
  state: 'NOTPAY' | 'SUCCESS' | 'CLOSED' | 'REFUND';
  payment?: { id: string; total: number; at: number };
}

interface Refund {
  id: string;
  number: string;
  order: Order;
  amount: number;
  status: 'SUCCESS' | 'PROCESSING' | 'CLOSED' | 'ABNORMAL';
  notifyUrl?: string;
  account?: string;
}

interface Forgery {
  key?: string;
  ageSeconds?: number;
  apiKey?: string;
  headers?: Record<string, string>;
}

/** WeChat Pay's API v3 as its documentation describes it, with the H5 page and the cashier inside WeChat. */
export async function fakeWeChatPay(appId = WECHAT_APP_ID) {
  const orders: Order[] = [];
  const refunds: Refund[] = [];
  const server = await serveOnLoopback(answer);
  const keys = mkdtempSync(join(tmpdir(), 'wechat-pay-'));
  writeFileSync(join(keys, 'apiclient_key.pem'), MERCHANT_KEYS.privateKey);
  writeFileSync(join(keys, 'pub_key.pem'), PLATFORM_KEYS.publicKey);

  const fake = {
    env: {
      WECHAT_APP_ID: appId,
      WECHAT_PAY_MERCHANT_ID: MERCHANT_ID,
      WECHAT_PAY_SERIAL: SERIAL,
      WECHAT_PAY_PRIVATE_KEY_FILE: join(keys, 'apiclient_key.pem'),
      WECHAT_PAY_PUBLIC_KEY_ID: PUBLIC_KEY_ID,
      WECHAT_PAY_PUBLIC_KEY_FILE: join(keys, 'pub_key.pem'),
      WECHAT_PAY_API_KEY: API_KEY,
      WECHAT_PAY_API_URL: server.url,
    },
    close() {
      server.close();
      rmSync(keys, { recursive: true, force: true });
    },
    /** Where notifications go, if the school's PUBLIC_URL is not where it listens. */
    schoolUrl: '',
    isDown: false,
    /** Signs the answers. */
    key: PLATFORM_KEYS.privateKey,
    /** How a new refund begins, or the code with which it is refused. */
    nextRefund: 'SUCCESS' as Refund['status'] | 'NOT_ENOUGH',
    calls: [] as string[],
    refunds,
    ordersOf: (rechargeId: string) => orders.filter(({ terms }) => terms.attach === rechargeId),
    orderOf: (rechargeId: string) => fake.ordersOf(rechargeId).at(-1)!,
    /** What the parent does in WeChat. False if it can no longer be paid. No notification is sent. */
    pay(order: Order, total = order.terms.amount.total) {
      if (order.state !== 'NOTPAY' || Date.parse(order.terms.time_expire) < Date.now()) return false;
      order.state = 'SUCCESS';
      order.payment = { id: `4200${digits()}`, total, at: Date.now() };
      return true;
    },
    /** What `getBrandWCPayRequest` would charge in that user's WeChat, or undefined if it would fail. */
    openCashier(request: Record<string, string>, openid: string) {
      const order = orders.find(({ form, token }) => form === 'jsapi' && request.package === `prepay_id=${token}`);
      const lines = [request.appId, request.timeStamp, request.nonceStr, request.package];
      const isGenuine = request.signType === 'RSA' && isSignedByMerchant(lines, request.paySign!);
      const isHers = order?.terms.payer?.openid === openid && request.appId === appId;
      return isGenuine && isHers && typeof request.timeStamp === 'string' && order.state === 'NOTPAY'
        ? order
        : undefined;
    },
    /** These two answer with the school's HTTP status. */
    notify: (order: Order, changes: object = {}, forgery?: Forgery) =>
      send(order.terms.notify_url, 'TRANSACTION.SUCCESS', { ...transactionOf(order), ...changes }, forgery),
    notifyRefund(refund: Refund) {
      const { status, ...facts } = refundOf(refund);
      const resource = { ...facts, mchid: MERCHANT_ID, refund_status: status };
      return send(refund.notifyUrl ?? refund.order.terms.notify_url, `REFUND.${status}`, resource);
    },
  };

  async function send(url: string, type: string, resource: object, forgery: Forgery = {}) {
    const sealed = encrypt(resource, type.split('.')[0]!.toLowerCase(), forgery.apiKey);
    const event = { id: randomUUID(), event_type: type, resource_type: 'encrypt-resource', summary: '支付成功' };
    const body = JSON.stringify({ ...event, resource: sealed }, null, 1);
    const headers = { 'content-type': 'application/json', ...signedHeaders(body, forgery), ...forgery.headers };
    const address = fake.schoolUrl ? fake.schoolUrl + new URL(url).pathname : url;
    return (await fetch(address, { method: 'POST', headers, body })).status;
  }

  function transactionOf({ form, terms, state, payment }: Order) {
    const { appid, mchid, out_trade_no, attach } = terms;
    const paid = payment && {
      transaction_id: payment.id,
      trade_type: form === 'h5' ? 'MWEB' : form.toUpperCase(),
      // A bank's discount always takes a yuan off what the parent pays.
      amount: { total: payment.total, payer_total: payment.total - 100, currency: 'CNY', payer_currency: 'CNY' },
    };
    return { appid, mchid, out_trade_no, attach, trade_state: state, ...paid };
  }

  function refundOf({ id, number, order, amount, status, account = '支付用户零钱' }: Refund) {
    return {
      refund_id: id,
      out_refund_no: number,
      transaction_id: order.payment!.id,
      out_trade_no: order.terms.out_trade_no,
      user_received_account: account,
      status,
      amount: { total: order.payment!.total, refund: amount },
    };
  }

  async function answer(request: Received): Promise<Reply> {
    if (!request.url.pathname.startsWith('/v3/')) return showH5Page(request);
    fake.calls.push(`${request.method} ${request.url.pathname}`);
    if (fake.isDown) return refuse(500, 'SYSTEM_ERROR', '系统异常');
    if (!isAuthorised(request)) return refuse(401, 'SIGN_ERROR', '签名错误');
    const reply = route(request);
    return { ...reply, headers: signedHeaders(reply.json ? JSON.stringify(reply.json) : '', { key: fake.key }) };
  }

  function isAuthorised({ method, url, headers, body }: Received) {
    const [, list = ''] = /^WECHATPAY2-SHA256-RSA2048 (.*)/.exec(headers.authorization ?? '') ?? [];
    const given = Object.fromEntries([...list.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]));
    if (given.mchid !== MERCHANT_ID || given.serial_no !== SERIAL) return false;
    if (Math.abs(Date.now() - given.timestamp * 1000) > 5 * MINUTE) return false;
    return isSignedByMerchant(
      [method, url.pathname + url.search, given.timestamp, given.nonce_str, body],
      given.signature,
    );
  }

  function route({ method, url, body }: Received): Reply {
    const call = `${method} ${url.pathname}`;
    const sent = JSON.parse(body || '{}');
    const [, form] = /^POST \/v3\/pay\/transactions\/(jsapi|h5|native)$/.exec(call) ?? [];
    if (form) return place(form, sent);
    if (call === 'POST /v3/refund/domestic/refunds') return makeRefund(sent);

    const [, refundNumber] = /^GET \/v3\/refund\/domestic\/refunds\/(.+)$/.exec(call) ?? [];
    if (refundNumber) {
      const refund = refunds.find(({ number }) => number === refundNumber);
      return refund ? { json: refundOf(refund) } : refuse(404, 'RESOURCE_NOT_EXISTS', '退款单不存在');
    }

    const [, number, closing] = /^\/v3\/pay\/transactions\/out-trade-no\/([^/]+)(\/close)?$/.exec(url.pathname) ?? [];
    if (!number || method !== (closing ? 'POST' : 'GET')) return refuse(404, 'NOT_FOUND', '接口不存在');
    if ((closing ? sent.mchid : url.searchParams.get('mchid')) !== MERCHANT_ID)
      return refuse(400, 'PARAM_ERROR', '商户号格式错误');
    const order = orders.find(({ terms }) => terms.out_trade_no === number);
    if (!order) return refuse(404, 'ORDER_NOT_EXIST', '订单不存在');
    if (!closing) return { json: transactionOf(order) };
    if (order.payment) return refuse(400, 'ORDER_PAID', '订单已支付');
    order.state = 'CLOSED';
    return { status: 204 };
  }

  function place(form: string, terms: Terms): Reply {
    const fault = Object.entries({
      mchid: terms.mchid === MERCHANT_ID,
      out_trade_no: /^[\w|*-]{6,32}$/.test(terms.out_trade_no),
      description:
        terms.description && Buffer.byteLength(terms.description) <= 127 && !/[^\0-\uffff]/u.test(terms.description),
      time_expire: /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d$/.test(terms.time_expire),
      notify_url: /^https?:\/\/[^?]+$/.test(terms.notify_url),
      amount: Number.isInteger(terms.amount.total) && terms.amount.total > 0 && terms.amount.currency === 'CNY',
      payer: form === 'jsapi' ? terms.payer?.openid : !terms.payer,
      scene_info: form !== 'h5' || (isIP(terms.scene_info?.payer_client_ip ?? '') && terms.scene_info?.h5_info?.type),
    }).find(([, isRight]) => !isRight);
    if (fault) return refuse(400, 'PARAM_ERROR', `${fault[0]} 不合法`);
    if (terms.appid !== appId) return refuse(400, 'APPID_MCHID_NOT_MATCH', 'appid和mch_id不匹配');
    if (orders.some((order) => order.terms.out_trade_no === terms.out_trade_no))
      return refuse(403, 'OUT_TRADE_NO_USED', '商户订单号重复');

    const token = `wx${digits()}`;
    orders.push({ form, terms, token, placedAt: Date.now(), state: 'NOTPAY' });
    if (form === 'jsapi') return { json: { prepay_id: token } };
    if (form === 'native') return { json: { code_url: `weixin://wxpay/bizpayurl?pr=${token}` } };
    return { json: { h5_url: `${server.url}/checkmweb?prepay_id=${token}&package=1` } };
  }

  function makeRefund(terms: {
    transaction_id: string;
    out_refund_no: string;
    notify_url?: string;
    amount: { refund: number; total: number; currency: string };
  }): Reply {
    const { out_refund_no: number, amount } = terms;
    const order = orders.find(({ payment }) => payment?.id === terms.transaction_id);
    if (!order?.payment) return refuse(404, 'RESOURCE_NOT_EXISTS', '订单不存在');
    if (!/^[\w|*@-]{1,64}$/.test(number) || amount.currency !== 'CNY') return refuse(400, 'PARAM_ERROR', '参数错误');
    const made = refunds.find((refund) => refund.number === number);
    if (made) return { json: refundOf(made) };

    const gone = refunds.filter((refund) => refund.order === order && refund.status !== 'CLOSED');
    const left = gone.reduce((sum, refund) => sum - refund.amount, order.payment.total);
    if (amount.total !== order.payment.total || !(amount.refund > 0 && amount.refund <= left))
      return refuse(400, 'INVALID_REQUEST', '订单金额或退款金额与之前请求不一致');
    if (Date.now() - order.payment.at > YEAR) return refuse(400, 'INVALID_REQUEST', '订单已超过退款期限');
    if (fake.nextRefund === 'NOT_ENOUGH') return refuse(403, 'NOT_ENOUGH', '基本账户余额不足');

    const refund = { id: `5030${digits()}`, number, order, amount: amount.refund, status: fake.nextRefund };
    refunds.push({ ...refund, notifyUrl: terms.notify_url });
    order.state = 'REFUND';
    return { json: refundOf(refund) };
  }

  async function showH5Page({ method, url, headers, form }: Received): Promise<Reply> {
    const page = (html: string) => ({
      html: `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${html}`,
    });
    const order = orders.find(({ token }) => token === url.searchParams.get('prepay_id'));
    if (!order) return { status: 404, html: 'No such order' };
    if (method === 'POST') {
      if (form.has('pay') && fake.pay(order)) await fake.notify(order);
      return { location: url.searchParams.get('redirect_url')! };
    }
    if (!headers.referer?.startsWith(new URL(order.terms.notify_url).origin)) return page('<h1>商家参数格式有误</h1>');
    if (Date.now() - order.placedAt > 5 * MINUTE || order.state !== 'NOTPAY') return page('<h1>支付请求已失效</h1>');
    return page(
      '<h1>Fake WeChat Pay</h1><form method="post"><button name="pay">Pay</button><button>Leave</button></form>',
    );
  }

  return fake;
}
