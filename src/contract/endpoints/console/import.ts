import { z } from 'zod';
import { ENCODINGS } from '../../encodings.ts';
import type { EndpointTable } from '../../endpoint.ts';
import { CURRENCIES, GENDERS } from '../../enums.ts';
import { plainDate } from '../../fields.ts';

/** `row` is the number that a spreadsheet shows, and `column` the file's own heading. Neither applies to a whole file. */
const finding = z.object({ row: z.number().nullable(), column: z.string().nullable(), message: z.string() });
export type ImportFinding = z.infer<typeof finding>;

const row = z.object({
  row: z.number(),
  parentName: z.string().nullable(),
  email: z.string().nullable(),
  mobile: z.string().nullable(),
  zoneId: z.string().nullable(),
  childName: z.string().nullable(),
  nickname: z.string().nullable(),
  gender: z.enum(GENDERS),
  birthday: plainDate.nullable(),
  balance: z.number().nullable(),
  price: z.object({ paid: z.number(), currency: z.enum(CURRENCIES) }).nullable(),
  course: z.string().nullable(),
  teacher: z.string().nullable(),
  times: z.string().nullable(),
  lessonsDone: z.number().nullable(),
  /** The first lesson's start, with the family's offset. */
  firstLesson: z.string().nullable(),
  /** With no problem, a row that adds nothing was there already. */
  adds: z.array(z.enum(['FAMILY', 'CHILD', 'BALANCE', 'ENROLLMENT', 'LESSONS_DONE', 'TIMES'])),
  hasProblem: z.boolean(),
});
export type ImportRow = z.infer<typeof row>;

const totals = z.object({ families: z.number(), children: z.number(), lessons: z.number(), enrollments: z.number() });
export type ImportTotals = z.infer<typeof totals>;

const source = z.object({
  format: z.enum(['TEXT', 'XLSX', 'XLS']),
  /** The encoding in which a text file was read. If it could not be detected, a problem asks for it. */
  encoding: z.enum(ENCODINGS).nullable(),
  /** The sheet of a workbook that was read. */
  sheet: z.string().nullable(),
  /** The sheets that have headings, and so can be chosen. */
  sheets: z.array(z.object({ name: z.string(), isHidden: z.boolean() })),
});
export type ImportSource = z.infer<typeof source>;

/** Given in the query. A workbook ignores `encoding`, and a text file ignores `sheet`. */
const choices = z.object({ encoding: z.enum(ENCODINGS).optional(), sheet: z.string().max(200).optional() });

const report = z.object({
  /** False after a preview, and whenever there is a problem. */
  imported: z.boolean(),
  problems: z.array(finding),
  notes: z.array(finding),
  /** How something was read that the file does not spell out. */
  assumptions: z.array(finding),
  source,
  rows: z.array(row),
  inFile: totals,
  /** What the school did not have yet. */
  added: totals,
});
export type ImportReport = z.infer<typeof report>;

export const importEndpoints = {
  'POST /console/import/preview': {
    summary: 'Try a spreadsheet of families, and change nothing',
    access: 'owner',
    upload: true,
    long: true,
    input: choices,
    output: report,
  },
  'POST /console/import': {
    summary: 'Import a spreadsheet of families: all of it, or nothing',
    access: 'owner',
    audit: true,
    upload: true,
    long: true,
    input: choices,
    output: report,
  },
} as const satisfies EndpointTable;
