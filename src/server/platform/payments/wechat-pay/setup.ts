import type { WeChatPayConfig } from '../../config/wechat-pay.ts';
import type { SetupProblem } from '../payments.ts';

/** WeChat Pay has no call that reads a merchant's settings, so this lists what cannot be checked. */
export function examineSetup({ hasAppSecret }: WeChatPayConfig, publicUrl: string): SetupProblem[] {
  const problems: (SetupProblem | false)[] = [
    !publicUrl.startsWith('https:') && {
      level: 'note',
      text: 'It takes orders only for an https address that it can notify. Set PUBLIC_URL to one.',
    },
    !hasAppSecret && { level: 'note', text: 'It is not offered inside WeChat. Set WECHAT_APP_SECRET.' },
    {
      level: 'note',
      text: `Only a payment can show that WECHAT_PAY_API_KEY is right, that WECHAT_APP_ID is bound to the merchant account, and that JSAPI, H5 and Native are opened for ${new URL(publicUrl).host}.`,
    },
  ];
  return problems.filter((problem) => problem !== false);
}
