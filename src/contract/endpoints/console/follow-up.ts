import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { MAX_FAMILY_NOTE_LENGTH } from '../../field-rules.ts';
import { calendarDate, edited, email, id, instant, nothing, phone, plainDate, text } from '../../fields.ts';
import { ofFamily } from './families.ts';
import { picture, requestId } from './fields.ts';

const advisor = z.object({
  /** The id of the advisor's login. */
  id: z.string(),
  name: z.string(),
  /** The login is inactive, or now a teacher's. The advisor is listed until the families have another. */
  hasLeft: z.boolean(),
  families: z.int(),
  /** How families reach the advisor. With none of the three set, they get the school's contact. */
  email: z.string().nullable(),
  phone: z.string().nullable(),
  qrCode: z.string().nullable(),
});
export type Advisor = z.infer<typeof advisor>;

const familyNote = z.object({ id: z.string(), text: z.string(), author: z.string(), writtenAt: instant });
export type FamilyNote = z.infer<typeof familyNote>;

const followUp = z.object({
  advisorId: z.string().nullable(),
  followUpDate: plainDate.nullable(),
  /** By the school's calendar. */
  today: plainDate,
  /** Latest first. */
  notes: z.array(familyNote),
});
export type FollowUp = z.infer<typeof followUp>;

const noteText = text(MAX_FAMILY_NOTE_LENGTH, 'NOTE_TOO_LONG').min(1);
const oneNote = ofFamily.extend({ noteId: id });

export const followUpEndpoints = {
  'GET /console/advisors': {
    summary: 'The owners and advisors, with how many families each has',
    access: 'staff',
    input: nothing,
    output: z.array(advisor),
  },
  'PUT /console/advisor': {
    summary: "Change how an advisor's families reach her. Only an owner changes another's",
    access: 'staff',
    audit: true,
    input: z
      .object({
        email: z.union([z.null(), email], { error: 'INVALID_EMAIL' }),
        phone: phone.nullable(),
        qrCode: picture.nullable(),
      })
      .partial()
      .extend({ staffId: id, ...edited }),
    output: z.null(),
  },
  'GET /console/family/followUp': {
    summary: "A family's advisor, follow-up date and notes",
    access: 'staff',
    input: ofFamily,
    output: followUp,
  },
  'PUT /console/family/followUp': {
    summary: "Change a family's advisor or follow-up date. Null removes either",
    access: 'staff',
    audit: true,
    input: ofFamily.extend({ advisorId: id.nullish(), followUpDate: calendarDate.nullish(), ...edited }),
    output: z.null(),
  },
  'POST /console/family/note': {
    summary: 'Leave a note on a family, for owners and advisors',
    access: 'staff',
    audit: true,
    input: ofFamily.extend({ text: noteText, requestId }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/family/note': {
    summary: 'Change a note, which then bears the name of whoever changed it',
    access: 'staff',
    audit: true,
    input: oneNote.extend({ text: noteText.optional(), ...edited }),
    output: z.null(),
  },
  'DELETE /console/family/note': {
    summary: 'Remove a note',
    access: 'staff',
    audit: true,
    input: oneNote,
    output: z.null(),
  },
} as const satisfies EndpointTable;
