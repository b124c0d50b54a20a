import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { CURRENCIES, PAYMENT_PROVIDERS, STAFF_ROLES } from '../enums.ts';
import { MAX_FEEDBACK_LENGTH } from '../field-rules.ts';
import { instant, name, nothing, phone, text } from '../fields.ts';
import { WARNING_KINDS } from '../warnings.ts';
import { PAGE_KINDS } from '../school-rules.ts';
import { brand } from './brand.ts';

const school = z.object({
  name: z.string(),
  brand,
  /** The school's clock, with the offset of the viewer's zone. */
  now: instant,
  /** Null for a real school. */
  demo: z
    .object({ familyEmail: z.string(), staff: z.array(z.object({ role: z.enum(STAFF_ROLES), email: z.string() })) })
    .nullable(),
  channels: z.object({ email: z.boolean(), mobile: z.boolean() }),
  /** SANDBOX is the demo's stand-in, which works in any browser. */
  wechatLogin: z.enum(['NONE', 'SANDBOX', 'WECHAT']),
  /** The provider of a checkout that names none. */
  payments: z.enum(['NONE', 'SANDBOX', 'STRIPE']),
  /** The providers that can take a payment now. */
  providers: z.array(z.enum(PAYMENT_PROVIDERS)),
  /** Of those, the ones that work in the caller's browser. */
  providersInBrowser: z.array(z.enum(PAYMENT_PROVIDERS)),
  /** The parent's own advisor, if there is one, and else the school's. */
  advisor: z.object({
    name: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    /** An image's URL. */
    qrCode: z.string().nullable(),
    /** The name is that of the caller's own advisor, who has given no contact, so the rest is the school's. */
    viaSchool: z.boolean(),
  }),
  /** The currency in which the school sells. Money is a decimal in this currency, unless its record names its own. */
  currency: z.enum(CURRENCIES),
  rules: z.object({
    noticeHours: z.number(),
    horizonDays: z.number(),
    pickHoldHours: z.number(),
    suspendHoldDays: z.number(),
    offerHoldHours: z.number(),
    maxWeeklyTimes: z.number(),
    trialsPerFamily: z.number(),
    listPrice: z.number(),
    scholarship: z.number(),
    scholarshipDays: z.number(),
    referralReward: z.number(),
    referralRewardDays: z.number(),
    checkoutMinutes: z.number(),
    homeworkDays: z.number(),
    maxLeaveDays: z.number(),
    reminderHours: z.number(),
  }),
});
export type School = z.infer<typeof school>;

const countryCodeEntry = z.object({ region: z.string(), country: z.string(), code: z.string() });
export type CountryCodeEntry = z.infer<typeof countryCodeEntry>;

const namedZone = z.object({
  zoneId: z.string(),
  city: z.string(),
  country: z.string(),
  /** The zone's present offset, such as `+08:00`. */
  offset: z.string(),
  /** Other names that a search should find it by. */
  keywords: z.string(),
});
export type NamedZone = z.infer<typeof namedZone>;

/** Plain text, never HTML. */
const pageSection = z.object({ heading: z.string().nullable(), paragraphs: z.array(z.string()) });
export type PageSection = z.infer<typeof pageSection>;

export const schoolEndpoints = {
  'GET /health': {
    summary: 'Whether this process can serve, which it can while it reads its database. Warnings do not change that',
    access: 'public',
    added: true,
    input: nothing,
    output: z.object({ status: z.literal('ok'), version: z.string(), warnings: z.array(z.enum(WARNING_KINDS)) }),
  },
  'GET /school/info': {
    summary: "The school's name, clock, advisor and rules",
    access: 'public',
    added: true,
    input: z.object({ zoneId: z.string().max(64).optional() }),
    output: school,
  },
  'GET /school/page': {
    summary: "The school's own wording of a page. With no sections, the app shows its built-in text",
    access: 'public',
    added: true,
    input: z.object({ page: z.enum(PAGE_KINDS) }),
    output: z.array(pageSection),
  },
  'GET /mobile/findAllCountryCode': {
    summary: 'The countries whose mobile numbers can log in',
    access: 'public',
    input: z.object({ language: z.string().max(35).optional() }),
    output: z.array(countryCodeEntry),
  },
  'GET /zoneId/findAvailable': {
    summary: 'The time zones to choose from',
    access: 'public',
    input: nothing,
    output: z.array(z.string()),
  },
  'GET /zoneId/findNamed': {
    summary: 'The same zones, with readable names',
    access: 'public',
    added: true,
    input: nothing,
    output: z.array(namedZone),
  },
  'POST /feedback': {
    summary: 'Leave a message for staff',
    access: 'public',
    added: true,
    input: z.object({
      name,
      phone,
      message: text(MAX_FEEDBACK_LENGTH).min(1),
    }),
    output: z.object({ id: z.string() }),
  },
} as const satisfies EndpointTable;
