import type { PaymentProvider } from '../../../contract/enums.ts';
import { m } from '../../shared/messages.ts';

const LABELS: Record<PaymentProvider, () => string> = {
  STRIPE: m.console_provider_stripe,
  WECHAT_PAY: m.console_provider_wechat_pay,
  ALIPAY: m.console_provider_alipay,
  DIRECT: m.console_provider_direct,
  SANDBOX: m.console_provider_sandbox,
};

/** The provider's name, for looking a payment up. A payment that staff recorded has none. */
export function providerLabel(provider: PaymentProvider | null): string | null {
  return provider && LABELS[provider]();
}
