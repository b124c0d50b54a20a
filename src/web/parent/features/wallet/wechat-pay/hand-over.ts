// The two ways in which a page hands a payment over to WeChat.

const BRIDGE_WAIT_MS = 10_000;

interface Bridge {
  invoke: (name: string, request: object, done: (result: { err_msg?: string }) => void) => void;
}

/** REPORTED means only that WeChat's bridge reported success. The server decides whether it is paid. */
export type CashierOutcome = 'REPORTED' | 'CANCELLED' | 'FAILED' | 'NO_BRIDGE';

export async function openCashier(request: object): Promise<CashierOutcome> {
  const bridge = findBridge() ?? (await waitForBridge());
  if (!bridge) return 'NO_BRIDGE';
  return new Promise((resolve) => {
    bridge.invoke('getBrandWCPayRequest', request, ({ err_msg: result = '' }) => {
      resolve(result.endsWith(':ok') ? 'REPORTED' : result.endsWith(':cancel') ? 'CANCELLED' : 'FAILED');
    });
  });
}

/** WeChat Pay checks the Referer, which the app's policy strips from everything but a link that says otherwise. */
export function openH5Page(url: string): void {
  Object.assign(document.createElement('a'), { href: url, referrerPolicy: 'origin' }).click();
}

function findBridge(): Bridge | undefined {
  const bridge = (window as { WeixinJSBridge?: Partial<Bridge> }).WeixinJSBridge;
  return bridge?.invoke && (bridge as Bridge);
}

function waitForBridge(): Promise<Bridge | undefined> {
  return new Promise((resolve) => {
    const look = (): void => resolve(findBridge());
    document.addEventListener('WeixinJSBridgeReady', look, { once: true });
    setTimeout(look, BRIDGE_WAIT_MS);
  });
}
