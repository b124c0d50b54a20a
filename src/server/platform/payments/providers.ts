// Which providers take a new checkout, and which one looks after a recharge that exists.
import { PAYMENT_PROVIDERS, type PaymentProvider } from '../../../contract/enums.ts';
import type { Browser } from '../browser.ts';
import type { PaymentContext, Payments, ProviderObstacle } from './payments.ts';

/** A provider that is not configured is absent. */
export type Providers = Partial<Record<PaymentProvider, Payments>>;

type WithProviders = PaymentContext & { payments?: Providers };

function obstacleOf(ctx: WithProviders, provider: PaymentProvider, browser?: Browser): ProviderObstacle | undefined {
  const payments = ctx.payments?.[provider];
  return payments ? payments.obstacle?.(ctx, browser) : 'PAYMENT_NOT_CONFIGURED';
}

/** The providers that can take a payment now: in that browser, or if none is given, in some browser. */
export function listOffered(ctx: WithProviders, browser?: Browser): PaymentProvider[] {
  return PAYMENT_PROVIDERS.filter((provider) => !obstacleOf(ctx, provider, browser));
}

/** The provider of a checkout that names none. */
export function defaultProvider(ctx: WithProviders): 'STRIPE' | 'SANDBOX' | undefined {
  return (['STRIPE', 'SANDBOX'] as const).find((provider) => !obstacleOf(ctx, provider));
}

/**
 * A recharge's provider, whether or not it is offered now. Undefined if there is none, or it is no longer configured.
 */
export function providerOf(
  ctx: { payments?: Providers },
  { provider, sandboxed }: { provider: PaymentProvider | null; sandboxed: boolean },
): Payments | undefined {
  if (sandboxed) return ctx.payments?.SANDBOX;
  const payments = provider ? ctx.payments?.[provider] : undefined;
  return payments?.isStandIn ? undefined : payments;
}
