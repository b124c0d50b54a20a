import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { instant, nothing } from '../fields.ts';
import { accountEndpoints } from './accounts.ts';

/** What WeChat's authorize page sent the browser back with. */
const code = z.string().regex(/^[!-~]{1,256}$/);

export const wechatEndpoints = {
  'POST /parent/auth/wechat/start': {
    summary:
      "WeChat's authorize page, which returns to /wechat with a code and this state. Null for the demo's stand-in",
    access: 'public',
    added: true,
    /** The caller keeps `state`, and uses only a code that comes back with it. */
    input: z.object({ state: z.string().regex(/^[A-Za-z\d]{1,128}$/) }),
    output: z.object({ url: z.string().nullable() }),
  },
  'POST /parent/auth/wechat': {
    summary: 'Log in a linked parent. A WeChat that is not linked gets a ticket, to send with a login code',
    access: 'public',
    added: true,
    /**
     * A login that is `automatic`, and not the parent's own tap, gets neither a session nor a ticket if she last logged
     * out in this WeChat.
     */
    input: z.object({ code, automatic: z.boolean().optional() }),
    output: z.object({
      login: accountEndpoints['POST /parent/auth/refresh'].output.nullable(),
      ticket: z.string().nullable(),
    }),
  },
  'GET /parent/wechat': {
    summary: 'Since when a WeChat is linked, if one is',
    access: 'parent',
    added: true,
    input: nothing,
    output: z.object({ linkedDateTime: instant.nullable() }),
  },
  'POST /parent/wechat': {
    summary: 'Link the WeChat that this code names',
    access: 'parent',
    added: true,
    input: z.object({ code }),
    output: z.null(),
  },
  'DELETE /parent/wechat': {
    summary: 'Unlink WeChat, and end the other sessions that run in it',
    access: 'parent',
    added: true,
    input: nothing,
    output: z.null(),
  },
} as const satisfies EndpointTable;
