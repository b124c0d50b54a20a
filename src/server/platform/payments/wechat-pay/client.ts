import sdk from 'wechatpay-axios-plugin';
import type { WeChatPayConfig } from '../../config/wechat-pay.ts';
import { withDeadline } from '../../deadline.ts';

const TIMEOUT_MS = 10_000;

/** WeChat Pay answered with an error, or with an answer that it did not sign. */
export class WeChatPayError extends Error {
  override readonly name = 'WeChatPayError';
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(`WeChat Pay answered ${code}: ${message}`);
    this.status = status;
    this.code = code;
  }
}

/** Signs each call and verifies its answer. Paths begin after `/v3/`. */
export interface Client {
  /** Undefined if WeChat Pay has no such record. */
  find: <Answer>(path: string) => Promise<Answer | undefined>;
  post: <Answer>(path: string, body: object) => Promise<Answer>;
  /** Asks for a record that does not exist, and verifies the "not found" too if it is signed. */
  probe: (path: string) => Promise<void>;
}

interface Failure {
  code?: string;
  message: string;
  response?: { status: number; data?: { code?: string; message?: string } };
}

const UNSIGNED = 'EV3_RES_HEADERS_INCOMPLATE';
/** The SDK's own messages quote signatures, and do not say what to fix. */
const UNVERIFIED: Partial<Record<string, string>> = {
  [UNSIGNED]: 'the answer is not signed',
  EV3_RES_HEADER_TIMESTAMP_OFFSET: 'its clock and this server’s are more than 5 minutes apart',
  EV3_RES_HEADER_PLATFORM_SERIAL: 'the answer is signed with another key than WECHAT_PAY_PUBLIC_KEY_ID',
  EV3_RES_HEADER_SIGNATURE_DIGEST: 'the answer’s signature does not match WECHAT_PAY_PUBLIC_KEY_FILE',
};

export function openClient(config: WeChatPayConfig): Client {
  const { client } = new sdk.Wechatpay({
    mchid: config.merchantId,
    serial: config.serial,
    privateKey: config.privateKey,
    certs: { [config.publicKeyId]: config.publicKey },
    baseURL: config.apiUrl,
    // Without this header, an account that still has a platform certificate gets answers signed with that.
    headers: { 'Wechatpay-Serial': config.publicKeyId },
    maxRedirects: 0,
    proxy: false,
  });

  function send<Answer>(method: string, path: string, body?: object, options?: object): Promise<Answer> {
    return withDeadline('WeChat Pay', TIMEOUT_MS, async (signal) => {
      try {
        return (await client.request<Answer>(`v3/${path}`, method, body, { ...options, signal })).data;
      } catch (error) {
        throw explain(error as Failure);
      }
    });
  }

  return {
    find: <Answer>(path: string) =>
      send<Answer>('GET', path).catch((error: unknown) => {
        if (error instanceof WeChatPayError && error.status === 404) return undefined;
        throw error;
      }),
    post: (path, body) => send('POST', path, body),
    async probe(path) {
      const validateStatus = (status: number): boolean => status === 200 || status === 404;
      await send('GET', path, undefined, { validateStatus }).catch((error: unknown) => {
        if (!(error instanceof WeChatPayError && error.code === UNSIGNED && error.status === 404)) throw error;
      });
    },
  };
}

/** The client's own error holds the request, and with it the private key. */
function explain({ code = '', message, response }: Failure): Error {
  if (!response) return new Error(`WeChat Pay could not be reached: ${message || code}`);
  const unverified = UNVERIFIED[code];
  if (unverified) return new WeChatPayError(response.status, code, unverified);
  return new WeChatPayError(
    response.status,
    response.data?.code ?? `${response.status}`,
    response.data?.message ?? message,
  );
}
