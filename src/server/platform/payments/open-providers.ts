import type { Config } from '../config/config.ts';
import { directPayments } from './direct.ts';
import { alipayObstacle, yuanOnly } from './obstacles.ts';
import type { Providers } from './providers.ts';
import { sandboxPayments } from './sandbox.ts';

/**
 * Loads the configured providers without calling them. Their SDKs are slow to load, so each is loaded only if it is
 * used.
 */
export async function openProviders(config: Config, isDemo: boolean): Promise<Providers> {
  const providers: Providers = { ...(isDemo && standIns(config)), DIRECT: directPayments };
  if (config.alipay) providers.ALIPAY = (await import('./alipay/alipay.ts')).alipayPayments(config.alipay);
  if (config.stripe) providers.STRIPE = (await import('./stripe/stripe.ts')).stripePayments(config.stripe);
  if (config.wechatPay)
    providers.WECHAT_PAY = (await import('./wechat-pay/wechat-pay.ts')).weChatPayments(config.wechatPay);
  return providers;
}

function standIns(config: Config): Providers {
  return {
    // With Stripe configured, the sandbox takes no new checkout, but still refunds the demo's seeded history.
    SANDBOX: { ...sandboxPayments, obstacle: () => config.stripe && 'PAYMENT_NOT_CONFIGURED' },
    WECHAT_PAY: { ...sandboxPayments, obstacle: yuanOnly },
    ALIPAY: { ...sandboxPayments, obstacle: alipayObstacle },
  };
}
