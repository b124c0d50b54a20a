import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { ACCENTS, CLASSROOM_KINDS, COUNTRIES, TEACHER_LEVELS } from '../../enums.ts';
import { CATALOG_LIMITS as MAX } from '../../field-rules.ts';
import { edited, id, name, nothing, refusedAs, text } from '../../fields.ts';
import { link, localized, localizedText, picture, requestId } from './fields.ts';

const linkOrNone = text(MAX.link)
  .refine((value) => value === '' || link.safeParse(value).success, refusedAs('INVALID_LINK'))
  .transform((value) => value || null);

/** What a teacher may change herself. An empty link or passcode removes it, and a missing picture is a built-in one. */
const profile = z.strictObject({
  nickname: name,
  avatar: picture,
  zoneId: z.string().min(1).max(64),
  introduction: localizedText(MAX.introduction, { required: false }),
  videoUrl: linkOrNone,
  classroom: z.enum(CLASSROOM_KINDS),
  classroomUrl: linkOrNone,
  passcode: text(MAX.passcode).transform((value) => value || null),
  certificates: z.array(z.object({ name: localizedText(MAX.name), photo: picture.optional() })).max(MAX.certificates),
});

const teacherFields = profile
  .extend({
    level: z.enum(TEACHER_LEVELS),
    country: z.enum(COUNTRIES),
    accent: z.enum(ACCENTS),
    certified: z.boolean(),
    available: z.boolean(),
    rate: z.number().min(0.01).max(MAX.rate).multipleOf(0.01),
    courseIds: z.array(id).max(1000),
  })
  .partial();

const listedTeacher = z.object({
  id: z.string(),
  nickname: z.string(),
  avatar: z.string(),
  level: z.enum(TEACHER_LEVELS),
  zoneId: z.string(),
  zoneName: z.string(),
  rate: z.number(),
  /** Takes new bookings. */
  available: z.boolean(),
  archived: z.boolean(),
  courseIds: z.array(z.string()),
  /** The address of the teacher's login. */
  login: z.string().nullable(),
  /** The address of the teacher's login, while that is deactivated. */
  deactivatedLogin: z.string().nullable(),
});
export type ListedTeacher = z.infer<typeof listedTeacher>;

const editedTeacher = listedTeacher.extend({
  country: z.enum(COUNTRIES),
  accent: z.enum(ACCENTS),
  certified: z.boolean(),
  introduction: localized,
  videoUrl: z.string(),
  classroom: z.enum(CLASSROOM_KINDS),
  classroomUrl: z.string(),
  passcode: z.string(),
  certificates: z.array(z.object({ name: localized, photo: z.string() })),
});
export type EditedTeacher = z.infer<typeof editedTeacher>;

export const teacherRecordEndpoints = {
  'GET /console/teachers': {
    summary: 'Every teacher by name, archived ones too',
    access: 'staff',
    input: nothing,
    output: z.array(listedTeacher),
  },
  'GET /console/teacher': {
    summary: "A teacher's record, in every language. A teacher gets only her own",
    access: 'teacher',
    input: z.object({ teacherId: id }),
    output: editedTeacher,
  },
  'POST /console/teacher': {
    summary: 'Add a teacher. Only the owner sets `rate`',
    access: 'staff',
    audit: true,
    input: teacherFields
      .required({ nickname: true, zoneId: true, level: true, country: true, accent: true })
      .extend({ requestId }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/teacher': {
    summary: 'Change the given fields of a teacher. Only the owner changes `rate`',
    access: 'staff',
    audit: true,
    input: teacherFields.extend({ teacherId: id, ...edited }),
    output: z.null(),
  },
  'PUT /console/teacher/profile': {
    summary: "Change the given fields of one's own profile",
    access: 'teacher',
    audit: true,
    input: profile.partial().extend({ teacherId: id, ...edited }),
    output: z.null(),
  },
  'PUT /console/teacher/archived': {
    summary: 'Archive a teacher who has nothing booked, or restore one',
    access: 'staff',
    audit: true,
    input: z.object({ teacherId: id, archived: z.boolean() }),
    output: z.null(),
  },
  'DELETE /console/teacher': {
    summary: 'Delete a teacher who has no history',
    access: 'staff',
    audit: true,
    input: z.object({ teacherId: id }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
