import type { weekEndpoints } from '../../../contract/endpoints/console/week.ts';
import { listTeacherNames } from '../../modules/teachers/teachers.ts';
import { viewExtraPupils } from '../../views/console/timetable/choices.ts';
import { viewTimetable } from '../../views/console/timetable/week.ts';
import type { Handlers } from '../handler.ts';

export const weekHandlers: Handlers<typeof weekEndpoints> = {
  'GET /console/timetable': viewTimetable,
  'GET /console/timetable/teachers': listTeacherNames,
  'GET /console/timetable/pupils': (ctx, { teacherId, startDateTime }) =>
    viewExtraPupils(ctx, teacherId, startDateTime ? new Date(startDateTime) : undefined),
};
