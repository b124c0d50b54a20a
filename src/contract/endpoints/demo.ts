import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { ARRANGEMENT_STATUSES, CURRENCIES, PAYMENT_PROVIDERS, RECHARGE_STATUSES, WECHAT_REACHES } from '../enums.ts';
import { id, instant, nothing } from '../fields.ts';
import { TEMPLATE_PURPOSES } from '../wechat-templates.ts';

/** These stand in for the payment provider, the teacher and the calendar, none of whom holds a parent's token. */
const standIn = { access: 'public', added: true, demoOnly: true } as const;

const sandboxCheckout = z.object({
  id: z.string(),
  status: z.enum(RECHARGE_STATUSES),
  /** The provider that the sandbox stands in for. */
  provider: z.enum(PAYMENT_PROVIDERS).nullable(),
  lessons: z.number(),
  paid: z.number(),
  currency: z.enum(CURRENCIES),
});
export type SandboxCheckout = z.infer<typeof sandboxCheckout>;

const sandboxChat = z.object({
  /** OFF also where a real service account is set up. */
  reach: z.enum(WECHAT_REACHES),
  /** The latest ten, newest first. */
  messages: z.array(
    z.object({
      id: z.string(),
      purpose: z.enum(TEMPLATE_PURPOSES),
      lines: z.array(z.object({ label: z.string(), value: z.string() })),
      link: z.string(),
      sentDateTime: instant,
    }),
  ),
});
export type SandboxChat = z.infer<typeof sandboxChat>;

const demoLesson = z.object({
  meetingId: z.string(),
  teacherToken: z.string(),
  arrangementId: z.string(),
  familyToken: z.string(),
});
export type DemoLesson = z.infer<typeof demoLesson>;

export const demoEndpoints = {
  'GET /demo/checkout': {
    summary: 'What the sandbox payment page shows',
    ...standIn,
    input: z.object({ rechargeId: id }),
    output: sandboxCheckout,
  },
  'POST /demo/pay': {
    summary: 'Pay a sandbox checkout',
    ...standIn,
    input: z.object({ rechargeId: id }),
    output: sandboxCheckout,
  },
  'POST /demo/finish': {
    summary: 'Record a lesson as finished, even before its start',
    ...standIn,
    input: z.object({ arrangementId: id }),
    output: z.object({ id: z.string(), status: z.enum(ARRANGEMENT_STATUSES) }),
  },
  'GET /demo/wechatChat': {
    summary: "Her chat with the stand-in for the school's WeChat account",
    ...standIn,
    access: 'parent',
    input: nothing,
    output: sandboxChat,
  },
  'PUT /demo/wechatChat': {
    summary: 'Follow that stand-in, or stop. It changes nothing until she has linked WeChat',
    ...standIn,
    access: 'parent',
    input: z.object({ follows: z.boolean() }),
    output: sandboxChat,
  },
  'POST /demo/classroom': {
    summary: "Move the clock to the demo family's next lesson with the demo's teacher, and log in both sides",
    ...standIn,
    input: nothing,
    output: z.object({ lesson: demoLesson.nullable() }),
  },
  'POST /demo/clock': {
    summary: "Move the school's clock forward and run what falls due",
    ...standIn,
    input: z.object({ now: instant.refine((now) => now < '2100') }),
    output: z.object({ now: instant }),
  },
} as const satisfies EndpointTable;
