import type { School } from '../../../../contract/api.ts';
import type { PaymentProvider } from '../../../../contract/enums.ts';
import { useStored, writeStored } from '../../../shared/storage.ts';
import { needsAnotherBrowser } from './payment-page.ts';

/** Ways that add lessons at once come first. */
const ORDER: PaymentProvider[] = ['WECHAT_PAY', 'ALIPAY', 'STRIPE', 'SANDBOX', 'DIRECT'];

export interface WayToPay {
  ways: PaymentProvider[];
  /** Undefined if none works in this browser. */
  way: PaymentProvider | undefined;
  choose: (way: PaymentProvider) => void;
}

/** The choice is stored per browser, since the ways that work differ between browsers. */
export function useWayToPay({ providersInBrowser }: School): WayToPay {
  const remembered = useStored('paymentProvider');
  const offered = ORDER.filter((way) => providersInBrowser.includes(way));
  // A link to carry out of WeChat is a last resort, for a school that has no WeChat Pay.
  const ways = offered.includes('WECHAT_PAY') ? offered.filter((way) => !needsAnotherBrowser(way)) : offered;
  return {
    ways,
    way: ways.find((way) => way === remembered) ?? ways[0],
    choose: (way) => writeStored({ paymentProvider: way }),
  };
}
