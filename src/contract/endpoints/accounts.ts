import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { LOCALES } from '../enums.ts';
import { added, countryCode, edited, email, mobile, name, optional, otp, ownParentId } from '../fields.ts';
import { previewed, previewOf } from './preview.ts';

const parent = z.object({
  id: z.string(),
  nickname: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  /** The national number, without the country code. */
  mobile: z.string().nullable(),
  region: z.string().nullable(),
  countryCode: z.string().nullable(),
  locale: z.enum(LOCALES),
  zoneId: z.string(),
  complete: z.boolean(),
  locked: z.boolean(),
  balanceLessons: z.number(),
  totalRechargeLessons: z.number(),
  totalConsumeLessons: z.number(),
  /** Null until it is generated, and again when the language or the offer has changed. */
  poster: z.string().nullable(),
  heldLessons: added(z.number()),
  /** The part of the balance that a refund or a dispute keeps from being spent. */
  frozenLessons: added(z.number()),
  promoteCode: added(z.string()),
  inviteUrl: added(z.string()),
  /** The zone's city in the parent's language. */
  zoneName: added(z.string()),
  /** A child has an open enrollment, a booked lesson, or one from the last 30 days. Home is then the family's own. */
  enrolled: added(z.boolean()),
});
export type Parent = z.infer<typeof parent>;

const sessionParent = parent.pick({
  id: true,
  nickname: true,
  locked: true,
  complete: true,
  locale: true,
  zoneId: true,
  enrolled: true,
});
export type SessionParent = z.infer<typeof sessionParent>;

/** A locked parent gets no tokens. */
const login = z.object({
  parent: sessionParent,
  accessToken: z.string().optional(),
  refreshToken: z.string().optional(),
});
export type Login = z.infer<typeof login>;

const codeLogin = login.extend({
  /** If `linkWechat` was asked for: null once it is linked, else why not. */
  wechatRefusal: added(z.object({ code: z.string(), message: z.string() }).nullable().optional()),
});
export type CodeLogin = z.infer<typeof codeLogin>;

const codeSent = z.object({ demoCode: added(z.string().optional()) });
export type CodeSent = z.infer<typeof codeSent>;

/** A browser's guesses: a bad one falls back to a default and never blocks a sign-up. */
const guess = z.string().nullish();
const signUpHints = { promoteCode: guess, locale: guess, zoneId: guess };
/** `wechatTicket` comes from `POST /parent/auth/wechat`. */
const inWeChat = { wechatTicket: added(optional(z.string().max(200))), linkWechat: added(z.boolean().optional()) };
const emailAddress = z.object({ email });
const mobileNumber = z.object({ countryCode, mobile });
const provenMobile = mobileNumber.extend({ region: optional(z.string().max(8)), otp });
const refreshToken = z.object({ refreshToken: z.string().min(1).max(200) });
const self = z.object({ id: ownParentId });
const newZone = self.extend({ zoneId: z.string().trim().min(1).max(64) });

export const accountEndpoints = {
  'POST /parent/auth/email-otp': {
    summary: 'Log in or sign up with an e-mail code',
    access: 'public',
    input: z.object({ email, otp, ...signUpHints, ...inWeChat }),
    output: codeLogin,
  },
  'POST /parent/auth/mobile-otp': {
    summary: 'Log in or sign up with a mobile code',
    access: 'public',
    input: provenMobile.extend({ ...signUpHints, ...inWeChat }),
    output: codeLogin,
  },
  'POST /parent/auth/refresh': {
    summary: 'Trade a refresh token for a new pair',
    access: 'public',
    added: true,
    input: refreshToken,
    output: login.required(),
  },
  'POST /parent/auth/logout': {
    summary: "End this device's session",
    access: 'public',
    added: true,
    input: refreshToken,
    output: z.null(),
  },
  'GET /email/sendAuthOtp': { summary: 'Mail a login code', access: 'public', input: emailAddress, output: codeSent },
  'GET /email/sendUpdateEmailOtp': {
    summary: 'Mail a code to a new address',
    access: 'parent',
    input: emailAddress,
    output: codeSent,
  },
  'GET /sms/sendAuthOtp': { summary: 'Text a login code', access: 'public', input: mobileNumber, output: codeSent },
  'GET /sms/sendUpdateMobileOtp': {
    summary: 'Text a code to a new number',
    access: 'parent',
    input: mobileNumber,
    output: codeSent,
  },
  'GET /parent/findById': { summary: 'The parent, with her balance', access: 'parent', input: self, output: parent },
  'PUT /parent/complete': {
    summary: 'Mark the sign-up complete, once there is a child',
    access: 'parent',
    input: self,
    output: parent,
  },
  'PUT /parent/updateInfo': {
    summary: 'Change nickname and name',
    access: 'parent',
    input: self.extend({ nickname: name, name, ...edited }),
    output: parent,
  },
  'PUT /parent/updateEmail': {
    summary: 'Change the e-mail address',
    access: 'parent',
    input: z.object({ email, otp }),
    output: parent,
  },
  'PUT /parent/updateMobile': {
    summary: 'Change the mobile number',
    access: 'parent',
    input: provenMobile,
    output: parent,
  },
  'PUT /parent/updateLocale': {
    summary: 'Change the language',
    access: 'parent',
    input: self.extend({ locale: z.enum(LOCALES) }),
    output: parent,
  },
  'PUT /parent/updateZoneId': {
    summary: 'Change the time zone',
    access: 'parent',
    input: newZone.extend(previewed),
    output: parent,
  },
  'POST /parent/updateZoneId/preview': previewOf('a change of time zone', newZone),
  'PUT /parent/generatePoster': {
    summary: 'Draw the invitation poster',
    access: 'parent',
    input: self,
    output: parent,
  },
} as const satisfies EndpointTable;
