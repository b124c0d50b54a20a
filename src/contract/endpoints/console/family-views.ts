import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { FAMILY_SORTS, FAMILY_VIEWS, FUNNEL_STAGES, NO_ADVISOR, STANDINGS } from '../../family-views.ts';
import { id, instant, optional, plainDate, text } from '../../fields.ts';
import { filter, listRequest, pageOf } from '../../lists.ts';
import { reportEndpoints } from './report.ts';

const listing = listRequest({
  filters: { courseId: filter(id), teacherId: filter(id), advisorId: filter(z.union([z.literal(NO_ADVISOR), id])) },
  sorts: FAMILY_SORTS,
})
  .omit({ searcher: true })
  .extend({ view: optional(z.enum(FAMILY_VIEWS)), query: optional(text(100)) });

/** A view and its filters. With no view, every family. */
const familySelection = listing.pick({ view: true, filters: true });
export type FamilySelection = z.infer<typeof familySelection>;

const listedFamily = z.object({
  id: z.string(),
  /** The parent's address, if no name was given. */
  name: z.string(),
  email: z.string().nullable(),
  /** With its country code. */
  mobile: z.string().nullable(),
  children: z.array(z.string()),
  standing: z.enum(STANDINGS),
  balanceLessons: z.number(),
  /** While the family is running out: the last lesson that the balance covers, if that is still to come. */
  coveredUntil: instant.nullable(),
  lastLessonAt: instant.nullable(),
  nextLessonAt: instant.nullable(),
  advisor: z.object({ name: z.string(), hasLeft: z.boolean() }).nullable(),
  followUpDate: plainDate.nullable(),
  joinedAt: instant,
});
export type ListedFamily = z.infer<typeof listedFamily>;

/** For each stage, a figure for each month: how many of those who signed up in it have come that far by now. */
const stages = z.record(z.enum(FUNNEL_STAGES), z.array(z.int()));
const funnel = z.object({ months: z.array(z.string()), invited: stages, others: stages });
export type Funnel = z.infer<typeof funnel>;

export const familyViewEndpoints = {
  'POST /console/families/view': {
    summary: 'A page of one view of the families, and how many each view holds under the same filters and search',
    access: 'staff',
    input: listing,
    output: pageOf(listedFamily).extend({
      counts: z.record(z.enum(FAMILY_VIEWS), z.int()),
      /** By the school's calendar, which follow-up dates go by. */
      today: plainDate,
    }),
  },
  'POST /console/families/csv': {
    summary: 'The whole of that view, as the text of a CSV file for Excel',
    access: 'staff',
    input: listing.omit({ page: true, size: true }),
    output: z.object({ fileName: z.string(), csv: z.string() }),
  },
  'POST /console/families/assign': {
    summary: 'Give every family of a view to one advisor, or to none',
    access: 'staff',
    audit: true,
    input: familySelection.extend({ advisorId: id.nullable() }),
    output: z.object({ families: z.int() }),
  },
  'GET /console/report/funnel': {
    summary: 'From sign-up to trial, first payment and renewal, by the month of sign-up and by invitation',
    access: 'staff',
    input: reportEndpoints['GET /console/report'].input,
    output: funnel,
  },
} as const satisfies EndpointTable;
