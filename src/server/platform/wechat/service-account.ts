import { MINUTE, SECOND } from '../clock.ts';
import type { WeChatConfig } from '../config/wechat.ts';
import { withDeadline } from '../deadline.ts';
import { MessageRefused } from '../message-refused.ts';
import { hasErrcode, WeChatError } from './errors.ts';
import type { WeChat } from './wechat.ts';

const TIMEOUT_MS = 5 * SECOND;
/** Short, because a parent's first screen waits for this. */
const REACH_TIMEOUT_MS = 2 * SECOND;
/** WeChat hands out the next token five minutes before the last one ends. */
const TOKEN_MARGIN_MS = 4 * MINUTE;

const STALE_TOKEN = [40001, 40014, 42001];
const BAD_CODE = [40029, 40163, 41008, 42003];
const UNKNOWN_OPENID = 40003;
const UNREACHABLE_PARENT = [UNKNOWN_OPENID, 43004, 43019, 43101];
const BAD_TEMPLATE = [40036, 40037, 40039, 47003, 48001];

export function serviceAccount({ appId, secret, apiUrl, oauthUrl }: Required<WeChatConfig>): WeChat {
  let token: { value: string; endsAt: number } | undefined;

  /** The query holds the secret or a token, so no error quotes the URL. */
  function call<Answer>(path: string, query: Record<string, string>, body?: object): Promise<Answer> {
    return withDeadline('WeChat', TIMEOUT_MS, async (signal) => {
      const response = await fetch(new URL(`${path}?${new URLSearchParams(query).toString()}`, apiUrl), {
        ...(body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
        signal,
      });
      const answer = (await response.json().catch(() => null)) as { errcode?: number; errmsg?: string } | null;
      if (answer?.errcode) throw new WeChatError(answer.errcode, answer.errmsg);
      if (!response.ok || !answer) throw new Error(`WeChat answered ${response.status}, with no result.`);
      return answer as Answer;
    });
  }

  /** Never forces a new token: every process then gets the same one, and none invalidates another's. */
  async function fetchToken(): Promise<string> {
    const answer = await call<{ access_token: string; expires_in: number }>(
      '/cgi-bin/stable_token',
      {},
      { grant_type: 'client_credential', appid: appId, secret },
    );
    token = { value: answer.access_token, endsAt: Date.now() + answer.expires_in * SECOND - TOKEN_MARGIN_MS };
    return token.value;
  }

  async function callWithToken<Answer>(path: string, query: Record<string, string>, body?: object): Promise<Answer> {
    const ask = (value: string): Promise<Answer> => call(path, { access_token: value, ...query }, body);
    const current = token && token.endsAt > Date.now() ? token.value : await fetchToken();
    try {
      return await ask(current);
    } catch (error) {
      if (!hasErrcode(error, STALE_TOKEN)) throw error;
      return ask(await fetchToken());
    }
  }

  return {
    appId,
    authorizeUrl(returnUrl, state) {
      // WeChat matches this address against a pattern, so the order of the parameters matters.
      const query = { appid: appId, redirect_uri: returnUrl, response_type: 'code', scope: 'snsapi_base', state };
      return new URL(`/connect/oauth2/authorize?${new URLSearchParams(query).toString()}#wechat_redirect`, oauthUrl)
        .href;
    },
    reachAuthorizePage: () =>
      withDeadline('WeChat', REACH_TIMEOUT_MS, async (signal) => {
        await fetch(oauthUrl, { method: 'HEAD', redirect: 'manual', signal });
      }),
    async identify(code) {
      try {
        const answer = await call<{ openid?: string; is_snapshotuser?: number }>('/sns/oauth2/access_token', {
          appid: appId,
          secret,
          code,
          grant_type: 'authorization_code',
        });
        return answer.is_snapshotuser ? undefined : answer.openid;
      } catch (error) {
        if (hasErrcode(error, BAD_CODE)) return undefined;
        throw error;
      }
    },
    async isFollower(openid) {
      try {
        return (await callWithToken<{ subscribe?: number }>('/cgi-bin/user/info', { openid })).subscribe === 1;
      } catch (error) {
        if (hasErrcode(error, [UNKNOWN_OPENID])) return false;
        throw error;
      }
    },
    async sendTemplate({ to, templateId, url, values, id }) {
      const data = Object.fromEntries(Object.entries(values).map(([field, value]) => [field, { value }]));
      try {
        await callWithToken(
          '/cgi-bin/message/template/send',
          {},
          { touser: to, template_id: templateId, url, data, client_msg_id: id },
        );
      } catch (error) {
        if (hasErrcode(error, UNREACHABLE_PARENT)) throw new MessageRefused('ADDRESS', error.message, { cause: error });
        if (hasErrcode(error, BAD_TEMPLATE)) throw new MessageRefused('MESSAGE', error.message);
        throw error;
      }
    },
    async listTemplates() {
      const answer = await callWithToken<{ template_list?: { template_id: string; content: string }[] }>(
        '/cgi-bin/template/get_all_private_template',
        {},
      );
      return new Map(answer.template_list?.map((template) => [template.template_id, template.content]));
    },
    async check() {
      await fetchToken();
    },
  };
}
