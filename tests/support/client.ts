import { isDeepStrictEqual } from 'node:util';
import { ENDPOINTS, type Call, type Input, type Output } from '../../src/contract/api.ts';
import type { ErrorCode } from '../../src/contract/error-codes.ts';

export interface Answer<Data = unknown> {
  status: number;
  success: boolean;
  message: string;
  code?: ErrorCode;
  data: Data;
}

/** Talks to a server over real HTTP, and holds every successful answer to the contract. */
export class Client {
  url: string;
  accessToken: string | undefined;

  constructor(url: string, accessToken?: string) {
    this.url = url;
    this.accessToken = accessToken;
  }

  /** The data of an answer that must succeed. */
  async call<C extends Call>(call: C, input?: Input<C>): Promise<Output<C>> {
    const answer = await this.send(call, input);
    if (!answer.success) throw new Error(`${call} was refused: ${answer.status} ${answer.code} ${answer.message}`);
    return answer.data;
  }

  /** The code of a refusal, or undefined if the call succeeded. */
  async refusal<C extends Call>(call: C, input?: Input<C>) {
    return (await this.send(call, input)).code;
  }

  async send<C extends Call>(call: C, input: unknown = {}, extraHeaders = {}): Promise<Answer<Output<C>>> {
    const [method, path] = call.split(' ');
    const url = new URL(`/api${path}`, this.url);
    const headers = new Headers({ Client: 'Parent', ...extraHeaders });
    if (this.accessToken) headers.set('Authorization', `Bearer ${this.accessToken}`);

    let body;
    if (input instanceof FormData) {
      body = input;
      // An upload's input travels beside its form.
      if ('query' in input) url.search = new URLSearchParams(input.query as Record<string, string>).toString();
    } else if (method === 'GET' || method === 'DELETE') {
      addQuery(url, input);
    } else {
      if ('upload' in ENDPOINTS[call] && typeof input === 'object') {
        const { id, arrangementId } = input as Record<string, unknown>;
        addQuery(url, { id, arrangementId });
      }
      if (!headers.has('Content-Type')) headers.set('Content-Type', 'application/json');
      body = typeof input === 'string' ? input : JSON.stringify(input);
    }

    const response = await fetch(url, { method, headers, body });
    const answer = { status: response.status, ...(await response.json()) };
    if (answer.success) this.holdToContract(call, answer.data);
    return answer;
  }

  protected holdToContract(call: Call, data: unknown) {
    if (!isDeepStrictEqual(ENDPOINTS[call].output.parse(data), data)) {
      throw new Error(`${call} answered with fields that the contract does not declare.`);
    }
  }
}

function addQuery(url: URL, input: unknown) {
  for (const [key, value] of Object.entries(input ?? {})) {
    for (const item of [value ?? []].flat()) url.searchParams.append(key, String(item));
  }
}
