import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { CONSOLE_LANGUAGES, LOCALES, STAFF_ROLES } from '../../enums.ts';
import { email, instant, nothing, optional, otp } from '../../fields.ts';

const signedIn = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  role: z.enum(STAFF_ROLES),
  /** Set for anyone who teaches. */
  teacherId: z.string().nullable(),
  locale: z.enum(LOCALES),
  /** Every instant of the console is sent in this zone. For the role TEACHER it is the zone of the teacher's slots. */
  zoneId: z.string(),
  zoneName: z.string(),
  now: instant,
  /**
   * Offers the `browserZone`, while it differs from a zone that the user never chose. `forSchool` is set if the school
   * has not chosen one either.
   */
  zoneOffer: z.object({ zoneId: z.string(), zoneName: z.string(), forSchool: z.boolean() }).nullable(),
});
export type SignedIn = z.infer<typeof signedIn>;

const session = z.object({ token: z.string() });

export const accessEndpoints = {
  'POST /console/auth/sendCode': {
    summary: 'Mail a login code, if the address is that of staff',
    access: 'public',
    input: z.object({ email }),
    output: z.object({ demoCode: z.string().optional() }),
  },
  'POST /console/auth/code': {
    summary: 'Log in with an e-mail code',
    access: 'public',
    input: z.object({ email, otp }),
    output: session,
  },
  'POST /console/auth/link': {
    summary: 'Log in with the link that `chalkbird owner` printed, once',
    access: 'public',
    input: z.object({ token: z.string().min(1).max(200) }),
    output: session,
  },
  'POST /console/auth/logout': {
    summary: "End this device's session",
    access: 'teacher',
    input: nothing,
    output: z.null(),
  },
  'GET /console/me': {
    summary: 'Who is logged in',
    access: 'teacher',
    input: z.object({ browserZone: z.string().max(64).optional() }),
    output: signedIn,
  },
  'PUT /console/me': {
    summary: 'Change the language or the zone in which the console is shown',
    access: 'teacher',
    input: z.object({ locale: optional(z.enum(CONSOLE_LANGUAGES)), zoneId: optional(z.string().max(64)) }),
    output: z.null(),
  },
  'POST /console/image': {
    summary: 'Upload a picture, to use as a cover, a portrait, a certificate or a QR code',
    access: 'teacher',
    upload: true,
    input: nothing,
    output: z.object({ url: z.string() }),
  },
} as const satisfies EndpointTable;
