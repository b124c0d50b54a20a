import { createSign, createVerify, generateKeyPairSync, randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveOnLoopback, type Received, type Reply } from './loopback.ts';

const APP_ID = '2021004100000001';
const MAX_CLOCK_DRIFT_MS = 10 * 60_000;
const PRODUCTS: Record<string, string> = {
  'alipay.trade.wap.pay': 'QUICK_WAP_WAY',
  'alipay.trade.page.pay': 'FAST_INSTANT_TRADE_PAY',
};

const newPair = () => generateKeyPairSync('rsa', { modulusLength: 2048 });
const [APP_KEYS, ALIPAY_KEYS] = [newPair(), newPair()];

type Fields = Record<string, string>;

interface Refund {
  number: string;
  fen: number;
  isDone: boolean;
}

interface Trade {
  id: string;
  page: Fields;
  terms: Fields;
  status: 'WAIT_BUYER_PAY' | 'TRADE_SUCCESS' | 'TRADE_FINISHED' | 'TRADE_CLOSED';
  refunds: Refund[];
}

// Signatures are made and checked with node:crypto alone, so that a fault in the SDK is not on both sides.
const isByApp = (text: string, sign = '') =>
  createVerify('RSA-SHA256').update(text).verify(APP_KEYS.publicKey, sign, 'base64');
const joined = (fields: Fields) =>
  Object.keys(fields)
    .sort()
    .map((name) => `${name}=${fields[name]}`)
    .join('&');
const inBeijing = (time = '') => (/^[\d-]{10} [\d:]{8}$/.test(time) ? Date.parse(`${time}+08:00`) : NaN);
const isRecent = (time: number) => Math.abs(Date.now() - time) < MAX_CLOCK_DRIFT_MS;
const fenOf = (yuan = '') => (/^\d+(\.\d\d?)?$/.test(yuan) ? Math.round(Number(yuan) * 100) : NaN);
const yuanOf = (fen: number) => (fen / 100).toFixed(2);
const refuse = (code: string, message: string, status = 400): Reply => ({ status, json: { code, message } });
const show = (html: string): Reply => ({
  html: `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${html}`,
});

/** Alipay as its documentation describes it: the two payment pages, API v3, and signed notifications. */
export async function fakeAlipay() {
  const trades: Trade[] = [];
  const server = await serveOnLoopback(answer);
  const keys = mkdtempSync(join(tmpdir(), 'alipay-'));
  // Bare base64, as Alipay's key tool and its site give them.
  writeFileSync(join(keys, 'app.txt'), APP_KEYS.privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64'));
  writeFileSync(
    join(keys, 'ali.txt'),
    ALIPAY_KEYS.publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
  );

  const fake = {
    env: {
      ALIPAY_APP_ID: APP_ID,
      ALIPAY_PRIVATE_KEY_FILE: join(keys, 'app.txt'),
      ALIPAY_PUBLIC_KEY_FILE: join(keys, 'ali.txt'),
      ALIPAY_API_URL: server.url,
    },
    close() {
      server.close();
      rmSync(keys, { recursive: true, force: true });
    },
    /** Where notifications go, if the school's PUBLIC_URL is not where it listens. */
    schoolUrl: '',
    isDown: false,
    /** The fake signs with a key other than the one that the school trusts. */
    isImpostor: false,
    /** `lost` is made, and answered with a system error. */
    nextRefund: 'succeeded' as 'succeeded' | 'pending' | 'failed' | 'lost',
    calls: [] as string[],
    /** The buyer logs in on the payment page, which makes the trade. It throws if Alipay would refuse the page. */
    logIn(address: string) {
      const { page, terms, fault } = readPage(new URL(address));
      if (fault) throw new Error(`Alipay refuses the page's ${fault}.`);
      const known = find(terms);
      const id = `20270106220014${BigInt(`0x${randomBytes(6).toString('hex')}`)}`;
      if (!known) trades.push({ id, page, terms, status: 'WAIT_BUYER_PAY', refunds: [] });
      return known ?? trades.at(-1)!;
    },
    /** False if it can no longer be paid. No notification is sent. */
    pay(trade: Trade) {
      if (trade.status !== 'WAIT_BUYER_PAY') return false;
      trade.status = 'TRADE_SUCCESS';
      return true;
    },
    /** The fen that have gone back, or are going. */
    returned: (trade: Trade) => trade.refunds.reduce((sum, { fen }) => sum + fen, 0),
    /** As the merchant's own site does. No notification is sent. */
    refund(trade: Trade, fen: number, number = `RF${trade.refunds.length}`) {
      trade.refunds.push({ number, fen, isDone: true });
      if (fake.returned(trade) === fenOf(trade.terms.total_amount)) trade.status = 'TRADE_CLOSED';
      return trade.refunds.at(-1)!;
    },
    /** True if the school acknowledged it. `tampered` is changed after the signing. */
    async notify(trade: Trade, changes: Fields = {}, tampered: Fields = {}) {
      const event = { notify_id: randomUUID(), notify_type: 'trade_status_sync', app_id: APP_ID, charset: 'utf-8' };
      const fields = { ...event, ...factsOf(trade), subject: trade.terms.subject!, ...changes };
      const body = new URLSearchParams({ ...fields, sign_type: 'RSA2', sign: sign(joined(fields)), ...tampered });
      const url = new URL(trade.page.notify_url!);
      const response = await fetch(new URL(url.pathname, fake.schoolUrl || url), { method: 'POST', body });
      return (await response.text()) === 'success';
    },
    notifyRefund(trade: Trade, refund: Refund) {
      const soFar = fake.returned({ ...trade, refunds: trade.refunds.slice(0, trade.refunds.indexOf(refund) + 1) });
      return fake.notify(trade, { out_biz_no: refund.number, refund_fee: yuanOf(soFar) });
    },
  };

  function sign(text: string) {
    const { privateKey } = fake.isImpostor ? APP_KEYS : ALIPAY_KEYS;
    return createSign('RSA-SHA256').update(text).sign(privateKey, 'base64');
  }

  function find({ trade_no: id, out_trade_no: number }: Fields) {
    return trades.find((trade) => (id ? trade.id === id : trade.terms.out_trade_no === number));
  }

  function factsOf({ id, terms, status }: Trade) {
    return {
      trade_no: id,
      out_trade_no: terms.out_trade_no!,
      trade_status: status,
      total_amount: terms.total_amount!,
      // A red packet always takes a yuan off what the parent pays.
      buyer_pay_amount: yuanOf(fenOf(terms.total_amount) - 100),
    };
  }

  function isGenuine({ sign, ...fields }: Fields) {
    return fields.app_id === APP_ID && isRecent(inBeijing(fields.timestamp)) && isByApp(joined(fields), sign);
  }

  function readPage(url: URL) {
    const page = Object.fromEntries(url.searchParams);
    const terms: Fields = JSON.parse(page.biz_content ?? '{}');
    const [fault] =
      Object.entries({
        signature: url.pathname === '/gateway.do' && isGenuine(page),
        product_code: terms.product_code && terms.product_code === PRODUCTS[page.method!],
        out_trade_no: /^\w{1,64}$/.test(terms.out_trade_no ?? ''),
        total_amount: fenOf(terms.total_amount) > 0,
        subject: terms.subject && Buffer.byteLength(terms.subject) <= 256 && !/[/=&]|[^\0-\uffff]/u.test(terms.subject),
        time_expire: inBeijing(terms.time_expire) > Date.now(),
      }).find(([, isRight]) => !isRight) ?? [];
    return { page, terms, fault };
  }

  async function answer(request: Received): Promise<Reply> {
    const { url, form } = request;
    const method = url.searchParams.get('method');
    if (method && method in PRODUCTS) return showPage(request);
    fake.calls.push(method ?? url.pathname);
    if (fake.isDown) return refuse('unknow-error', '系统繁忙', 500);
    if (method) return answerAtGateway(method, Object.fromEntries([...url.searchParams, ...form]));
    if (!isAuthorised(request)) return refuse('invalid-signature', '验签出错', 401);

    const reply = route(url.pathname, JSON.parse(request.body));
    const [timestamp, nonce] = [String(Date.now()), randomUUID()];
    const signature = sign(`${timestamp}\n${nonce}\n${JSON.stringify(reply.json)}\n`);
    return {
      ...reply,
      headers: { 'alipay-timestamp': timestamp, 'alipay-nonce': nonce, 'alipay-signature': signature },
    };
  }

  function isAuthorised({ method, url, headers, body }: Received) {
    const [, claims = '', sign] = /^ALIPAY-SHA256withRSA (.*),sign=(.*)$/.exec(headers.authorization ?? '') ?? [];
    const given = new URLSearchParams(claims.replaceAll(',', '&'));
    if (given.get('app_id') !== APP_ID || !isRecent(Number(given.get('timestamp')))) return false;
    return isByApp(`${claims}\n${method}\n${url.pathname}${url.search}\n${body}\n`, sign);
  }

  /** The older API, of which the school uses only the query of a trade that does not exist. */
  function answerAtGateway(method: string, fields: Fields): Reply {
    if (method !== 'alipay.trade.query' || !isGenuine(fields))
      return { json: { error_response: { code: '40002', sub_code: 'isv.invalid-signature' } } };
    const content = { code: '40004', msg: 'Business Failed', sub_code: 'ACQ.TRADE_NOT_EXIST', sub_msg: '交易不存在' };
    return { json: { alipay_trade_query_response: content, sign: sign(JSON.stringify(content)) } };
  }

  function route(path: string, sent: Fields): Reply {
    const trade = find(sent);
    if (!trade) return refuse('ACQ.TRADE_NOT_EXIST', '交易不存在');
    const made = trade.refunds.find(({ number }) => number === sent.out_request_no);
    switch (path) {
      case '/v3/alipay/trade/query':
        return { json: factsOf(trade) };
      case '/v3/alipay/trade/close':
        if (trade.status !== 'WAIT_BUYER_PAY') return refuse('ACQ.TRADE_STATUS_ERROR', '交易状态不合法');
        trade.status = 'TRADE_CLOSED';
        return { json: { trade_no: trade.id } };
      case '/v3/alipay/trade/refund':
        return makeRefund(trade, sent, made);
      case '/v3/alipay/trade/fastpay/refund/query':
        return { json: made?.isDone ? { refund_status: 'REFUND_SUCCESS', refund_amount: yuanOf(made.fen) } : {} };
      default:
        return refuse('invalid-method', '不存在的方法名', 404);
    }
  }

  function makeRefund(trade: Trade, sent: Fields, made: Refund | undefined): Reply {
    const fen = fenOf(sent.refund_amount);
    const accept = (isMoved: boolean) => ({
      json: { trade_no: trade.id, fund_change: isMoved ? 'Y' : 'N', refund_fee: yuanOf(fake.returned(trade)) },
    });
    if (!/^\w{1,64}$/.test(sent.out_request_no ?? '') || !(fen > 0)) return refuse('ACQ.INVALID_PARAMETER', '参数无效');
    if (made) return made.fen === fen ? accept(false) : refuse('ACQ.DISCORDANT_REPEAT_REQUEST', '请求信息不一致');
    if (trade.status === 'TRADE_FINISHED') return refuse('ACQ.TRADE_HAS_FINISHED', '交易已完结');
    if (trade.status !== 'TRADE_SUCCESS') return refuse('ACQ.TRADE_STATUS_ERROR', '交易状态非法');
    if (fen > fenOf(trade.terms.total_amount) - fake.returned(trade))
      return refuse('ACQ.REFUND_AMT_NOT_EQUAL_TOTAL', '退款金额超限');
    if (fake.nextRefund === 'failed') return refuse('ACQ.SELLER_BALANCE_NOT_ENOUGH', '卖家余额不足');

    const refund = fake.refund(trade, fen, sent.out_request_no);
    refund.isDone = fake.nextRefund !== 'pending';
    return fake.nextRefund === 'lost' ? refuse('ACQ.SYSTEM_ERROR', '系统错误') : accept(refund.isDone);
  }

  async function showPage({ method, url }: Received): Promise<Reply> {
    const { page, terms, fault } = readPage(url);
    if (fault) return show(`<h1>Invalid ${fault}</h1>`);
    if (method === 'GET') {
      const back = terms.quit_url ? `<a href="${terms.quit_url}">Back</a>` : '';
      return show(`<h1>Fake Alipay</h1>${back}<form method="post"><button>Pay</button></form>`);
    }
    const trade = fake.logIn(url.href);
    if (!fake.pay(trade)) return show('<h1>交易已关闭</h1>');
    await fake.notify(trade);
    const result = { method: `${page.method}.return`, trade_no: trade.id, total_amount: terms.total_amount! };
    return { location: `${page.return_url}?${new URLSearchParams({ ...result, sign: sign(joined(result)) })}` };
  }

  return fake;
}
