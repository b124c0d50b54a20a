import type { Call, Input, Output } from '../../contract/api.ts';
import type { Envelope } from '../../contract/error-codes.ts';
import { localeStore } from './locale.ts';
import { readStored } from './storage.ts';

type Read = Extract<Call, `GET ${string}`>;

interface ApiRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: BodyInit;
}

declare global {
  interface Window {
    /** On the window, because the page's early script and the bundle share no module. */
    earlyAnswers?: Map<string, Promise<Response>>;
  }
}

export function requestFor(call: Call, input: object, token: string | null, query: object = {}): ApiRequest {
  const [method, path] = call.split(' ') as [string, string];
  const url = __API_BASE_URL__ + path;
  const headers = {
    Client: __IS_CONSOLE__ ? 'Console' : 'Parent',
    'Accept-Language': localeStore.get(),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  if (input instanceof FormData) return { url: url + queryString(query), method, headers, body: input };
  if (method === 'GET' || method === 'DELETE') return { url: url + queryString(input), method, headers };
  return { url, method, headers: { ...headers, 'Content-Type': 'application/json' }, body: JSON.stringify(input) };
}

/** Before the bundle has arrived. The answer goes to the first request that is the same, token and language too. */
export function askEarly<C extends Read>(call: C, input: Input<C>): void {
  void sendEarly(call, input);
}

/** Asks early, and also reads a copy of the answer. A failure gives nothing, and is left to the app. */
export async function peekEarly<C extends Read>(call: C, input: Input<C>): Promise<Output<C> | undefined> {
  const envelope = await sendEarly(call, input)
    .then((response) => response.clone().json() as Promise<Envelope<Output<C>>>)
    .catch(() => undefined);
  return envelope?.success ? envelope.data : undefined;
}

function sendEarly(call: Read, input: object): Promise<Response> {
  const request = requestFor(call, input, readStored('accessToken'));
  const answer = fetch(request.url, request);
  // Whoever takes the answer hears of its failure.
  answer.catch(() => undefined);
  (window.earlyAnswers ??= new Map()).set(JSON.stringify(request), answer);
  return answer;
}

/** Those that the first screen did not take would be stale for a later one. */
export function dropEarlyAnswers(): void {
  delete window.earlyAnswers;
}

export function sendRequest(request: ApiRequest, signal?: AbortSignal): Promise<Response> {
  const key = JSON.stringify(request);
  const answer = window.earlyAnswers?.get(key);
  window.earlyAnswers?.delete(key);
  return answer ?? fetch(request.url, { ...request, signal });
}

function queryString(input: object): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(input) as [string, string | string[] | null | undefined][]) {
    for (const item of [value ?? []].flat()) query.append(key, item);
  }
  const text = query.toString();
  return text && `?${text}`;
}
