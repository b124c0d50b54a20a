import { randomUUID } from 'node:crypto';
import Stripe from 'stripe';
import { serveOnLoopback, type Received, type Reply } from './loopback.ts';
import { fakeAccount, RESTRICTED_KEY } from './stripe-account.ts';
import { fakeRefunds, type FakeRefund } from './stripe-refunds.ts';

const KEYS = { STRIPE_SECRET_KEY: 'sk_test_fake', STRIPE_WEBHOOK_SECRET: 'whsec_fake' };
const refuse = (status: number, message: string, code?: string): Reply => ({
  status,
  json: { error: { type: 'invalid_request_error', code, message } },
});

interface Session {
  id: string;
  form: URLSearchParams;
  status: 'open' | 'complete' | 'expired';
  payment?: { id: string; status: 'processing' | 'succeeded' | 'requires_payment_method'; method: string };
}

/** An account's checkouts and refunds, as JSON. Idempotency keys are left out, as Stripe drops them after a day. */
export interface SavedStripe {
  sessions: (Omit<Session, 'form'> & { form: string })[];
  refunds: FakeRefund[];
}

/** Stripe Checkout as its documentation describes it: the API, the payment page, and signed webhooks. */
export async function fakeStripe(saved: SavedStripe = { sessions: [], refunds: [] }) {
  const sessions = new Map<string, Session>(
    structuredClone(saved.sessions).map((session) => [
      session.id,
      { ...session, form: new URLSearchParams(session.form) },
    ]),
  );
  const idempotent = new Map<string, Reply>();
  const server = await serveOnLoopback(answer);

  const stripe = {
    env: { ...KEYS, STRIPE_API_URL: server.url },
    close: server.close,
    /** Where the school is, for webhooks. */
    schoolUrl: '',
    isDown: false,
    /** It takes each call and never answers. */
    isSilent: false,
    unanswered: [] as string[],
    /** The school's key is another account's, which has none of these sessions. */
    foreign: new Set<Session>(),
    refunds: fakeRefunds(amountPaid, structuredClone(saved.refunds)),
    account: fakeAccount(),
    sessionOf: (rechargeId: string) =>
      [...sessions.values()].find(({ form }) => form.get('client_reference_id') === rechargeId)!,
    /** What the parent does on the page. False if it can no longer be paid. No webhook is sent. */
    pay(session: Session, { method = 'card', delayed = false } = {}) {
      if (session.status !== 'open') return false;
      session.status = 'complete';
      session.payment = { id: `pi_${randomUUID()}`, status: delayed ? 'processing' : 'succeeded', method };
      return true;
    },
    objectOf,
    save: (): SavedStripe => ({
      sessions: [...sessions.values()].map((session) => ({ ...session, form: String(session.form) })),
      refunds: stripe.refunds.made,
    }),
    /** Answers with the school's HTTP status. */
    async send(
      type: string,
      object: object,
      { secret = KEYS.STRIPE_WEBHOOK_SECRET, timestamp = Math.floor(Date.now() / 1000), isThin = false } = {},
    ) {
      const content = isThin
        ? { object: 'v2.core.event', related_object: object }
        : { object: 'event', data: { object } };
      const payload = JSON.stringify({ id: `evt_${randomUUID()}`, type, ...content }, null, 2);
      const headers = {
        'content-type': 'application/json',
        'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp }),
      };
      return (await fetch(`${stripe.schoolUrl}/api/webhooks/stripe`, { method: 'POST', headers, body: payload }))
        .status;
    },
  };

  function amountPaid(paymentId: string): number | undefined {
    const session = [...sessions.values()].find(({ payment }) => payment?.id === paymentId);
    return session && !stripe.foreign.has(session) ? objectOf(session).amount_total : undefined;
  }

  function objectOf({ id, form, status, payment }: Session, expand = false) {
    const intent = payment && {
      id: payment.id,
      status: payment.status,
      latest_charge: { payment_method_details: { type: payment.method } },
    };
    return {
      id,
      object: 'checkout.session',
      status,
      url: status === 'open' ? `${server.url}/pay/${id}` : null,
      client_reference_id: form.get('client_reference_id'),
      metadata: { rechargeId: form.get('metadata[rechargeId]') },
      amount_total: Number(form.get('line_items[0][price_data][unit_amount]')),
      currency: form.get('line_items[0][price_data][currency]'),
      payment_status: payment?.status === 'succeeded' ? 'paid' : 'unpaid',
      payment_intent: (expand ? intent : intent?.id) ?? null,
    };
  }

  async function answer(request: Received): Promise<Reply> {
    const { method, url, headers } = request;
    if (url.pathname.startsWith('/pay/')) return showPage(request, sessions.get(url.pathname.slice('/pay/'.length))!);
    if (stripe.isSilent) return new Promise(() => stripe.unanswered.push(url.pathname));
    if (stripe.isDown) return { status: 503, json: { error: { type: 'api_error', message: 'Down' } } };
    if (![KEYS.STRIPE_SECRET_KEY, RESTRICTED_KEY].some((key) => headers.authorization === `Bearer ${key}`))
      return refuse(401, `Invalid API Key provided: ${headers.authorization?.slice(7)}`);

    const ofAccount = stripe.account.answer(request);
    if (ofAccount) return ofAccount;
    if (url.pathname === '/v1/refunds') return stripe.refunds.answer(request);
    const [, id, action] = /^\/v1\/checkout\/sessions(?:\/(\w+))?(?:\/(expire))?$/.exec(url.pathname) ?? [];
    if (!id) return method === 'GET' ? { json: { object: 'list', data: [] } } : create(request);
    const session = sessions.get(id);
    if (!session || stripe.foreign.has(session)) return refuse(404, 'No such checkout.session', 'resource_missing');
    if (action && session.status !== 'open') return refuse(400, 'Only open sessions can be expired.');
    if (action) session.status = 'expired';
    return { json: objectOf(session, url.searchParams.get('expand[0]') === 'payment_intent.latest_charge') };
  }

  function create({ form, headers }: Received): Reply {
    const key = String(headers['idempotency-key']);
    const minutes = (Number(form.get('expires_at')) - Date.now() / 1000) / 60;
    if (!['en', 'zh', 'zh-TW'].includes(form.get('locale')!)) return refuse(400, 'Invalid locale');
    if (!(minutes >= 30 && minutes <= 1440)) return refuse(400, 'Invalid expires_at');
    if (form.has('payment_method_types[0]')) return refuse(400, 'Unknown parameter');
    if (!idempotent.has(key)) {
      const session: Session = { id: `cs_${randomUUID().replaceAll('-', '')}`, form, status: 'open' };
      sessions.set(session.id, session);
      idempotent.set(key, { json: objectOf(session) });
    }
    return idempotent.get(key)!;
  }

  async function showPage({ method }: Received, session: Session): Promise<Reply> {
    if (method === 'GET') {
      return {
        html: `<meta name="viewport" content="width=device-width"><h1>Fake Stripe</h1><a href="${session.form.get('cancel_url')}">Back</a><form method="post"><button>Pay</button></form>`,
      };
    }
    if (stripe.pay(session)) await stripe.send('checkout.session.completed', objectOf(session));
    return { location: session.form.get('success_url')! };
  }

  return stripe;
}
