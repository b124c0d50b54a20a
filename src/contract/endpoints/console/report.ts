import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { CURRENCIES, PAYMENT_METHODS } from '../../enums.ts';
import { optional } from '../../fields.ts';
import { PAYBACK_KINDS } from '../../school-rules.ts';

/** One figure for each of the report's months. */
const figures = z.array(z.number());

const report = z.object({
  /** The school's zone, in which the months are counted. */
  zoneName: z.string(),
  /** The years that have something to report, latest first. */
  years: z.array(z.int()),
  /** Such as `2027-01`, oldest first. */
  months: z.array(z.string()),
  /** Each currency that moved. They are never summed. */
  money: z.array(
    z.object({
      currency: z.enum(CURRENCIES),
      /** A payment that staff voided is subtracted in the month of the void, so a figure may be negative. */
      received: z.array(z.object({ method: z.enum(PAYMENT_METHODS), figures })),
      paidBack: z.array(z.object({ kind: z.enum(PAYBACK_KINDS), figures })),
    }),
  ),
  taught: z.array(z.object({ teacherId: z.string(), nickname: z.string(), figures })),
  /** Credit, over all families, at each month's end. For this month, so far. */
  owed: figures,
});
export type Report = z.infer<typeof report>;

/** With no year, the last twelve months. */
export const period = z.object({ year: optional(z.string().regex(/^20\d\d$/)) });

export const csvFile = z.object({ fileName: z.string(), csv: z.string() });

export const reportEndpoints = {
  'GET /console/report': {
    summary: 'Money in and paid back, lessons taught and credit owed, by month',
    access: 'staff',
    input: period,
    output: report,
  },
  'GET /console/report/csv': {
    summary: 'The same figures, one a row, as the text of a CSV file for Excel',
    access: 'staff',
    input: period,
    output: csvFile,
  },
} as const satisfies EndpointTable;
