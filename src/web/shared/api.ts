import type { Call, Input, Output } from '../../contract/api.ts';
import type { Envelope } from '../../contract/error-codes.ts';
import { ConnectionError, isRefusal, Refusal } from './api-error.ts';
import { localeStore } from './locale.ts';
import { m } from './messages.ts';
import { dropSession, storeSession } from './session.ts';
import { readStored } from './storage.ts';
import { toast } from './toasts.ts';

const UPLOAD_TIMEOUT_MS = 1_000_000;
const AUTH_CALL = /\/parent\/auth\/|\/sendAuthOtp$/;

let renewal: Promise<void> | undefined;

/** Answers with the envelope's data, or throws a `Refusal` or a `ConnectionError`. */
export async function api<C extends Call>(call: C, input: Input<C>, signal?: AbortSignal): Promise<Output<C>> {
  return (await sendWithSession(call, input, signal)) as Output<C>;
}

export async function uploadAvatar(photo: Blob): Promise<Output<'POST /student/uploadAvatar'>> {
  const form = new FormData();
  form.append('file', photo, 'avatar');
  const deadline = new AbortController();
  const timer = setTimeout(() => {
    deadline.abort();
  }, UPLOAD_TIMEOUT_MS);
  try {
    return (await sendWithSession(
      'POST /student/uploadAvatar',
      form,
      deadline.signal,
    )) as Output<'POST /student/uploadAvatar'>;
  } finally {
    clearTimeout(timer);
  }
}

/** The server names its images and videos by path, and may be on another origin than the app. */
export function mediaUrl(path: string): string {
  return new URL(path, new URL(__API_BASE_URL__, location.href)).href;
}

async function sendWithSession(call: Call, input: object, signal?: AbortSignal): Promise<unknown> {
  const token = AUTH_CALL.test(call) ? null : readStored('accessToken');
  try {
    return await send(call, input, token, signal);
  } catch (error) {
    if (!token || !isRefusal(error, 'UNAUTHENTICATED')) throw error;
    // Another call or tab may have renewed it meanwhile.
    if (readStored('accessToken') === token) await (renewal ??= renewSession().finally(() => (renewal = undefined)));
    const renewed = readStored('accessToken');
    if (!renewed) throw error;
    return send(call, input, renewed, signal);
  }
}

async function renewSession(): Promise<void> {
  const refreshToken = readStored('refreshToken');
  const stillCurrent = (): boolean => readStored('refreshToken') === refreshToken;
  try {
    const session = await api('POST /parent/auth/refresh', { refreshToken: refreshToken ?? '' });
    if (stillCurrent()) storeSession(session);
  } catch (error) {
    // Only the server's word ends a session. A dropped connection does not.
    if (!isRefusal(error, 'UNAUTHENTICATED') && !isRefusal(error, 'MALFORMED')) throw error;
    if (!stillCurrent()) return;
    dropSession();
    toast(m.session_ended, 'danger');
  }
}

async function send(call: Call, input: object, token: string | null, signal?: AbortSignal): Promise<unknown> {
  const [method, path] = call.split(' ') as [string, string];
  const headers = new Headers({ Client: 'Parent', 'Accept-Language': localeStore.get() });
  if (token) headers.set('Authorization', `Bearer ${token}`);

  let url = __API_BASE_URL__ + path;
  let body: BodyInit | undefined;
  if (input instanceof FormData) body = input;
  else if (method === 'GET' || method === 'DELETE') url += queryString(input);
  else {
    headers.set('Content-Type', 'application/json');
    body = JSON.stringify(input);
  }

  const response = await fetch(url, { method, headers, body, signal }).catch(() => {
    throw new ConnectionError(m.error_network());
  });
  const answer = (await response.json().catch(() => null)) as Envelope<unknown> | null;
  if (typeof answer?.success !== 'boolean') throw new ConnectionError(m.error_http({ status: response.status }));
  if (answer.success) return answer.data;
  throw response.status >= 500 ? new ConnectionError(answer.message) : new Refusal(answer);
}

function queryString(input: object): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(input) as [string, string | string[] | null | undefined][]) {
    for (const item of [value ?? []].flat()) query.append(key, item);
  }
  const text = query.toString();
  return text && `?${text}`;
}
