import type { z } from 'zod';
import type { Access } from './access.ts';

export interface Endpoint {
  summary: string;
  access: Access;
  /** A change by staff. It runs in one transaction with its audit entry, which messages/server-console-audit names. */
  audit?: true;
  /** The query of a GET or DELETE, else the JSON body. */
  input: z.ZodType;
  /** The envelope's `data`. */
  output: z.ZodType;
  /** Not in the original specification. Calls under `/console` need not say so. */
  added?: true;
  /** Served by `chalkbird demo` alone. */
  demoOnly?: true;
  /** Takes a multipart form with the field `file` in place of JSON. Its `input` is then the query. */
  upload?: true;
  /** A call that can send its progress. It runs its own transaction, in which it writes its own audit entry. */
  long?: true;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export type EndpointTable = Record<`${Method} /${string}`, Endpoint>;
