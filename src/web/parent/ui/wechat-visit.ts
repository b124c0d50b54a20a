// A visit to WeChat's authorize page, which sends the browser back to /wechat with a code that says who she is.
import { api } from '../../shared/api.ts';
import { newRequestId } from '../../shared/request-id.ts';
import { isLoggedIn } from '../../shared/session.ts';
import { readStored, readStoredJson, writeStored } from '../../shared/storage.ts';
import { isInWeChat } from '../../shared/wechat.ts';

/** Half of a ticket's life, so that the login page gets a new one in time. */
const RETRY_MS = 30 * 60_000;

export interface Errand {
  purpose: 'autoLogin' | 'login' | 'link';
  /** Where a login leads. */
  onward?: string;
}

export interface Visit extends Partial<Errand> {
  /** The OAuth state, which binds the answer to this browser. It is set only during the visit to WeChat. */
  state?: string;
  from?: string;
  /** Set when the WeChat account is not linked yet. */
  ticket?: string;
  declinesLink?: boolean;
  at?: number;
}

export function readVisit(): Visit {
  return readStoredJson('wechatVisit') ?? {};
}

export function storeVisit(visit: Visit): void {
  writeStored({ wechatVisit: JSON.stringify({ at: Date.now(), ...visit }) });
}

/** False soon after any attempt, so that a failing WeChat page cannot cause an endless redirect. */
export function mayLogInUnasked(): boolean {
  return isInWeChat() && !isLoggedIn() && !readStored('wechatLoggedOut') && isStale();
}

/** The login page calls it as it opens, so as not to offer a ticket that may have expired. */
export function forgetStaleVisit(): void {
  if (isStale()) writeStored({ wechatVisit: null });
}

function isStale(): boolean {
  return Date.now() - (readVisit().at ?? 0) > RETRY_MS;
}

/** Redirects to WeChat, unless the user has moved to another screen while the URL was fetched. */
export async function visitWeChat(errand: Errand): Promise<void> {
  const screen = location.pathname;
  const state = newRequestId().replaceAll('-', '');
  const { url } = await api('POST /parent/auth/wechat/start', { state });
  if (location.pathname !== screen) return;
  storeVisit({ ...errand, state, from: screen + location.search });
  location.replace(url ?? `/wechat?code=${standInCode()}&state=${state}`);
}

/** In the demo, each browser is one WeChat user. */
function standInCode(): string {
  const code = readStored('demoWechat') ?? newRequestId();
  writeStored({ demoWechat: code });
  return code;
}
