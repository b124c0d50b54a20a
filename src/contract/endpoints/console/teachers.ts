import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { TEACHER_LEVELS } from '../../enums.ts';
import { nothing } from '../../fields.ts';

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
  /** The address that she logs in with. */
  login: z.string().nullable(),
});
export type ListedTeacher = z.infer<typeof listedTeacher>;

export const teacherRecordEndpoints = {
  'GET /console/teachers': {
    summary: 'Every teacher by name, archived ones too',
    access: 'staff',
    input: nothing,
    output: z.array(listedTeacher),
  },
} as const satisfies EndpointTable;
