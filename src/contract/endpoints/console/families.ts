import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { LOCALES } from '../../enums.ts';
import { countryCode, edited, email, id, instant, mobile, name, optional, text } from '../../fields.ts';
import { listRequest, pageOf } from '../../lists.ts';
import { accountEndpoints } from '../accounts.ts';
import { preview, previewed } from '../preview.ts';
import { staffEndpoints } from './staff.ts';

const parent = accountEndpoints['GET /parent/findById'].output;
const shared = { id: true, name: true, nickname: true, email: true, countryCode: true, mobile: true } as const;

const foundFamily = parent.pick({ ...shared, locked: true, balanceLessons: true }).extend({
  /** The children's nicknames. */
  children: z.array(z.string()),
});

const family = parent
  .pick({ ...shared, locale: true, zoneId: true, zoneName: true, locked: true })
  .extend(parent.pick({ balanceLessons: true, heldLessons: true, frozenLessons: true }).shape)
  .extend({
    /** Nothing of a deleted account can be changed. */
    deleted: z.boolean(),
    wechatLinkedDateTime: instant.nullable(),
    createdDateTime: instant,
    /** The school's clock, in the family's zone. */
    now: instant,
  });
export type FamilyProfile = z.infer<typeof family>;

/** Only null removes an address. */
const details = z.object({
  name,
  /** Defaults to the name. */
  nickname: optional(name),
  email: z.union([z.null(), email], { error: 'INVALID_EMAIL' }),
  phone: z.object({ countryCode, mobile }).nullable(),
  locale: z.enum(LOCALES),
  zoneId: z.string().trim().min(1).max(64),
});
export type FamilyDetails = z.infer<typeof details>;

export const ofFamily = z.object({ familyId: id });
export const paging = listRequest({ filters: {}, sorts: ['dateTime'] }).pick({ page: true, size: true });

export const familyEndpoints = {
  'POST /console/families/list': {
    summary: "Find families by a parent's or a child's name, an address or a number; newest first",
    access: 'staff',
    input: paging.extend({ query: optional(text(100)) }),
    output: pageOf(foundFamily),
  },
  'GET /console/family': { summary: 'One family, with its balance', access: 'staff', input: ofFamily, output: family },
  'POST /console/family/audit/list': {
    summary: 'What staff changed for this family, newest first',
    access: 'staff',
    input: ofFamily.extend(paging.shape),
    output: staffEndpoints['POST /console/audit/list'].output,
  },
  'POST /console/family': {
    summary: 'Open an account for a family, with no coupon and no message',
    access: 'staff',
    audit: true,
    input: details,
    output: z.object({ id: z.string() }),
  },
  'PUT /console/family': {
    summary: 'Change the given details of a family; a change of address tells the old one and signs out every device',
    access: 'staff',
    audit: true,
    input: details
      .partial()
      .extend({ ...ofFamily.shape, ...edited, ...previewed })
      // Without `was`, a name that comes with no nickname is used for both.
      .overwrite((input) => (input.name && !input.nickname && !input.was ? { ...input, nickname: input.name } : input)),
    output: z.null(),
  },
  'POST /console/family/preview': {
    summary: "What a change of a family's time zone would do to its lessons. No other detail touches them",
    access: 'staff',
    input: details.pick({ zoneId: true }).partial().extend(ofFamily.shape),
    output: preview,
  },
  'DELETE /console/family/wechat': {
    summary: "Unlink the family's WeChat, and end the sessions that run in it",
    access: 'staff',
    audit: true,
    input: ofFamily,
    output: z.null(),
  },
  'PUT /console/family/lock': {
    summary: 'Lock the account, and suspend its enrollments',
    access: 'staff',
    audit: true,
    input: ofFamily,
    output: z.null(),
  },
  'PUT /console/family/unlock': {
    summary: 'Let the parent log in again; her enrollments stay suspended',
    access: 'staff',
    audit: true,
    input: ofFamily,
    output: z.null(),
  },
} as const satisfies EndpointTable;
