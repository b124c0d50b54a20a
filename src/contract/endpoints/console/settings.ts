import { z } from 'zod';
import { MAX_ACCOUNT_TEXT_LENGTH, MAX_DIRECT_NOTE_LENGTH } from '../../direct-payment.ts';
import type { EndpointTable } from '../../endpoint.ts';
import { CURRENCIES } from '../../enums.ts';
import { MAX_NAME_LENGTH } from '../../field-rules.ts';
import { edited, email, inCurrency, nothing, phone, text } from '../../fields.ts';
import { WIDEST_CURRENCY } from '../../money-limits.ts';
import {
  MAX_PAGE_LENGTH,
  PAGE_KINDS,
  rangeOf,
  RULE_NAMES,
  RULES,
  SETUP_STEPS,
  type RuleName,
} from '../../school-rules.ts';
import { plain } from '../../typed/characters.ts';
import { brandChanges } from './brand.ts';
import { localized, localizedText, picture } from './fields.ts';
import { homeClaim } from './home.ts';

const rules = z.object(
  Object.fromEntries(
    RULE_NAMES.map((name) => {
      const { unit, min, max } = RULES[name];
      if (unit !== 'money') return [name, z.int().min(min).max(max)];
      return [name, z.number().multipleOf(0.01).min(min).max(rangeOf(name, WIDEST_CURRENCY).max)];
    }),
  ) as Record<RuleName, z.ZodNumber>,
);

/** Where parents pay the school directly. With no QR code and no account number, that is not offered. */
const directAccounts = z.object({
  wechatPayQrCode: picture.nullable(),
  alipayQrCode: picture.nullable(),
  bankQrCode: picture.nullable(),
  bankName: text(MAX_ACCOUNT_TEXT_LENGTH),
  accountName: text(MAX_ACCOUNT_TEXT_LENGTH),
  accountNumber: text(MAX_ACCOUNT_TEXT_LENGTH).overwrite(plain),
  note: localizedText(MAX_DIRECT_NOTE_LENGTH, { required: false }),
});
export type DirectAccounts = z.infer<typeof directAccounts>;

const schoolSettings = rules.extend({
  name: localized,
  logo: z.string().nullable(),
  color: z.string().nullable(),
  companyName: z.string().nullable(),
  icpNumber: z.string().nullable(),
  zoneId: z.string(),
  currency: z.enum(CURRENCIES),
  advisor: z.object({
    name: localized,
    email: z.string().nullable(),
    phone: z.string().nullable(),
    qrCode: z.string().nullable(),
  }),
  wechatQrCode: z.string().nullable(),
  direct: directAccounts,
});
export type SchoolSettings = z.infer<typeof schoolSettings>;

const settingChanges = z
  .strictObject({
    ...rules.shape,
    name: localizedText(MAX_NAME_LENGTH),
    ...brandChanges,
    zoneId: z.string().max(64),
    /**
     * Accepts only the school's own currency, as a program that read the settings sends it back. Changing it needs an
     * exchange rate.
     */
    currency: z.enum(CURRENCIES),
    ...inCurrency,
    advisor: z.object({
      name: localizedText(MAX_NAME_LENGTH, { required: false }),
      email: email.nullable(),
      phone: phone.nullable(),
      qrCode: picture.nullable(),
    }),
    wechatQrCode: picture.nullable(),
    direct: directAccounts,
  })
  .partial();
export type SettingChanges = z.infer<typeof settingChanges>;

const setup = z.object({
  /** Every essential step is done. */
  ready: z.boolean(),
  steps: z.array(z.object({ step: z.enum(SETUP_STEPS), essential: z.boolean(), done: z.boolean() })),
  /** Claims for an owner to confirm or reword. `ready` does not wait for them. */
  homeClaims: z.array(homeClaim),
});
export type Setup = z.infer<typeof setup>;

export const settingEndpoints = {
  'GET /console/settings': {
    summary: "The school's name, logo, colour, footer, zone, currency, advisor and rules",
    access: 'owner',
    input: nothing,
    output: schoolSettings,
  },
  'PUT /console/settings': {
    summary: 'Change the settings that are given, and leave the rest',
    access: 'owner',
    audit: true,
    input: settingChanges.extend(edited),
    output: z.null(),
  },
  'GET /console/pages': {
    summary: "The school's own wording of each page, empty where the built-in text is shown",
    access: 'owner',
    input: nothing,
    output: z.array(z.object({ page: z.enum(PAGE_KINDS), body: localized })),
  },
  'PUT /console/page': {
    summary: 'Word a page in plain text, where `# ` begins a heading. Empty returns to the built-in text',
    access: 'owner',
    audit: true,
    input: z.object({ page: z.enum(PAGE_KINDS), body: localizedText(MAX_PAGE_LENGTH, { required: false }), ...edited }),
    output: z.null(),
  },
  'GET /console/setup': {
    summary: 'What a new school has yet to set up',
    access: 'staff',
    input: nothing,
    output: setup,
  },
} as const satisfies EndpointTable;
