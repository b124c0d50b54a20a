import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { calendarDate, id, instant, nothing, optional, plainDate, text } from '../../fields.ts';
import {
  LESSON_KINDS,
  LESSON_LINE_TYPES,
  PAY_CURRENCIES,
  PAY_LIMITS,
  PAY_MONTH,
  PAY_OUTCOMES,
  WAITING_REASONS,
} from '../../pay.ts';
import { previewed } from '../preview.ts';
import { requestId } from './fields.ts';

/** Such as `2027-01`, by the school's calendar. */
const month = z.string().regex(PAY_MONTH);
const currency = z.enum(PAY_CURRENCIES);
const slotRate = z.number().multipleOf(0.01).min(0).max(PAY_LIMITS.rate);

const lesson = z.object({
  meetingId: z.string(),
  /** On the school's clock. */
  startsAt: instant,
  course: z.string(),
  kind: z.enum(LESSON_KINDS),
  /** Half hours. A missed lesson leaves out those for which another lesson is paid. */
  slots: z.int(),
});

/** Its amount is slots × rate × share, less what was paid before. */
const lessonLine = lesson.extend({
  type: z.enum(LESSON_LINE_TYPES),
  outcome: z.enum(PAY_OUTCOMES),
  rate: z.number(),
  /** In percent. */
  share: z.int(),
  paidBefore: z.number(),
  amount: z.number(),
});
export type LessonPayLine = z.infer<typeof lessonLine>;

const adjustmentLine = z.object({
  type: z.enum(['BONUS', 'DEDUCTION']),
  adjustmentId: z.string(),
  reason: z.string(),
  /** Negative for a deduction. */
  amount: z.number(),
});
export type AdjustmentPayLine = z.infer<typeof adjustmentLine>;

const waitingLesson = lesson.extend({ why: z.enum(WAITING_REASONS) });
export type WaitingLesson = z.infer<typeof waitingLesson>;

/** One teacher's month in one currency. */
const statement = z.object({
  teacherId: z.string(),
  teacher: z.string(),
  /** Null if the teacher has only lessons with no pay rate. */
  currency: currency.nullable(),
  total: z.number(),
  lines: z.array(z.union([lessonLine, adjustmentLine])),
  /** Not in the total. They are listed on the teacher's first statement of the month. */
  waiting: z.array(waitingLesson),
});
export type PayStatement = z.infer<typeof statement>;

const period = z.object({
  month: z.string(),
  zoneName: z.string(),
  /** A month that is OVER can be closed. */
  state: z.enum(['RUNNING', 'OVER', 'CLOSED']),
  closedAt: instant.nullable(),
});
export type PayPeriod = z.infer<typeof period>;

const summary = z.object({
  /** Identifies these statements' totals. Send it with the closing. */
  planId: z.string(),
  period,
  /** Last month, while it waits to be closed. */
  monthToClose: z.string().nullable(),
  statements: z.array(
    statement
      .pick({ teacherId: true, teacher: true, currency: true, total: true })
      .extend({ slots: z.int(), waiting: z.int() }),
  ),
  /** Currencies are never summed. */
  totals: z.array(z.object({ currency, total: z.number() })),
  waiting: z.int(),
});
export type PaySummary = z.infer<typeof summary>;

const rate = z.object({
  id: z.string(),
  firstDate: plainDate,
  currency,
  oneToOne: z.number(),
  group: z.number(),
  trial: z.number(),
  /** This is the rate in force today. */
  isCurrent: z.boolean(),
});
export type PayRate = z.infer<typeof rate>;

/** Latest first. */
const ratesOfTeacher = z.object({ teacherId: z.string(), teacher: z.string(), rates: z.array(rate) });
export type TeacherRates = z.infer<typeof ratesOfTeacher>;

const teacherPay = ratesOfTeacher.extend({
  period,
  /** This month, or if it is closed, the first open one after it. */
  openMonth: z.string(),
  statements: z.array(statement),
});
export type TeacherPay = z.infer<typeof teacherPay>;

const newRate = z.object({
  teacherId: id,
  firstDate: calendarDate,
  currency,
  oneToOne: slotRate,
  group: slotRate,
  trial: slotRate,
});

/** What a change of rates does to the pay for closed months' lessons. */
const ratePreview = z.object({
  planId: z.string(),
  /** What an open month gains, or loses if it is negative. */
  differences: z.array(z.object({ month: z.string(), currency, amount: z.number() })),
  /** How many of those lessons would lose their rate, and wait for another. */
  leftWithoutRate: z.int(),
});
export type RatePreview = z.infer<typeof ratePreview>;

/** With no month, the present one. With no teacher, everyone for an owner, and the caller's own pay for anyone else. */
const whose = z.object({ month: optional(month), teacherId: optional(id) });

export const payEndpoints = {
  'GET /console/pay': {
    summary: "A month's statements, line by line. Only an owner is given anyone's but her own",
    access: 'teacher',
    input: whose,
    output: z.array(statement),
  },
  'GET /console/pay/csv': {
    summary: 'The same lines, as the text of a CSV file for Excel',
    access: 'teacher',
    input: whose,
    output: z.object({ fileName: z.string(), csv: z.string() }),
  },
  'GET /console/pay/teacher': {
    summary: "One teacher's statements for a month, with her rates and whether the month is closed",
    access: 'teacher',
    input: whose.extend({ teacherId: id }),
    output: teacherPay,
  },
  'GET /console/pay/summary': {
    summary: "Every teacher's total for a month, and whether it is closed",
    access: 'owner',
    input: whose.pick({ month: true }),
    output: summary,
  },
  'PUT /console/pay/close': {
    summary: "Fix a month's statements, once it is over. Sent again, it changes nothing",
    access: 'owner',
    audit: true,
    input: z.object({ month, ...previewed }),
    output: z.null(),
  },
  'GET /console/pay/rates': {
    summary: 'The pay rates of every teacher who is not archived, and the share that a missed lesson pays',
    access: 'owner',
    input: nothing,
    output: z.object({
      missedLessonShare: z.int(),
      teachers: z.array(ratesOfTeacher),
    }),
  },
  'POST /console/teacher/payRate': {
    summary: "Set a teacher's pay for each half-hour slot, from a date. It replaces a rate of the same date",
    access: 'owner',
    audit: true,
    input: newRate.extend({ requestId, ...previewed }),
    output: z.object({ id: z.string() }),
  },
  'POST /console/teacher/payRate/preview': {
    summary: 'What this rate would add to, or take from, the pay for lessons of closed months',
    access: 'owner',
    input: newRate,
    output: ratePreview,
  },
  'DELETE /console/teacher/payRate': {
    summary: 'Remove a pay rate, so that the one before it runs on',
    access: 'owner',
    audit: true,
    input: z.object({ payRateId: id, ...previewed }),
    output: z.null(),
  },
  'POST /console/teacher/payRate/remove/preview': {
    summary: 'What removing this rate would add to, or take from, the pay for lessons of closed months',
    access: 'owner',
    input: z.object({ payRateId: id }),
    output: ratePreview,
  },
  'POST /console/pay/adjustment': {
    summary: 'Add a bonus or a deduction to an open month',
    access: 'owner',
    audit: true,
    input: z.object({
      teacherId: id,
      month,
      type: adjustmentLine.shape.type,
      amount: z.number().multipleOf(0.01).min(0.01).max(PAY_LIMITS.adjustment),
      currency,
      reason: text(PAY_LIMITS.reason).min(1),
      requestId,
    }),
    output: z.object({ id: z.string() }),
  },
  'DELETE /console/pay/adjustment': {
    summary: 'Remove a bonus or a deduction from an open month',
    access: 'owner',
    audit: true,
    input: z.object({ adjustmentId: id }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
