import type { z } from 'zod';

export interface Endpoint {
  summary: string;
  /** Who may call it. `public` needs no token. */
  access: 'public' | 'parent' | 'staff';
  /** The query of a GET or DELETE, else the JSON body. */
  input: z.ZodType;
  /** The envelope's `data`. */
  output: z.ZodType;
  /** Not in the original specification. */
  added?: true;
  /** Served by `chalkbird demo` alone. */
  demoOnly?: true;
  /** Takes a multipart form with the field `file` in place of JSON. */
  upload?: true;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export type EndpointTable = Record<`${Method} /${string}`, Endpoint>;
