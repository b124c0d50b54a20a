import { z } from 'zod';
import { PAYMENT_ENTRY_KINDS, PAYMENT_SOURCES } from '../../books.ts';
import type { EndpointTable } from '../../endpoint.ts';
import { CURRENCIES, PAYMENT_METHODS } from '../../enums.ts';
import { NO_ADVISOR } from '../../family-views.ts';
import { calendarDate, id, instant, nothing } from '../../fields.ts';
import { filter, listRequest, pageOf } from '../../lists.ts';
import { csvFile, period } from './report.ts';

const paymentEntry = z.object({
  id: z.string(),
  kind: z.enum(PAYMENT_ENTRY_KINDS),
  /** On the school's clock. */
  dateTime: instant,
  familyId: z.string(),
  /** Empty once the account is deleted. */
  familyName: z.string(),
  /** Negative when money leaves, or a payment is voided. A write-off moves none, and has no currency. */
  amount: z.number(),
  currency: z.enum(CURRENCIES).nullable(),
  /** The credit that the entry added to the family's balance, gifts included. */
  lessons: z.number(),
  /** What a write-off's lessons were bought for, as the books priced them that day. Empty if they were gifts. */
  writtenOff: z.array(z.object({ currency: z.enum(CURRENCIES), amount: z.number() })),
  provider: z.enum(PAYMENT_SOURCES).nullable(),
  method: z.enum(PAYMENT_METHODS).nullable(),
  /**
   * The provider's id of this payment, refund or dispute. For a direct payment, what the parent was asked to quote. For
   * money that staff recorded, what they entered.
   */
  reference: z.string().nullable(),
  /** The reference of the payment that this entry returns or corrects. */
  paymentReference: z.string().nullable(),
  /** The family's advisor on the day of the payment. */
  advisorId: z.string().nullable(),
  advisorName: z.string().nullable(),
});
export type PaymentEntry = z.infer<typeof paymentEntry>;

const paymentFilters = {
  /** Both dates are included, on the school's calendar. */
  firstDate: filter(calendarDate),
  lastDate: filter(calendarDate),
  provider: filter(z.enum(PAYMENT_SOURCES)),
  method: filter(z.enum(PAYMENT_METHODS)),
  advisorId: filter(z.union([z.literal(NO_ADVISOR), id])),
};
const paymentRequest = listRequest({ filters: paymentFilters, sorts: ['dateTime'], search: 'reference' });

const paymentPage = pageOf(paymentEntry).extend({
  /** Over all pages. Voids lower `received`, and a failed refund or a dispute that was won lowers `paidBack`. */
  totals: z.array(
    z.object({ currency: z.enum(CURRENCIES), received: z.number(), paidBack: z.number(), net: z.number() }),
  ),
});
export type PaymentPage = z.infer<typeof paymentPage>;

/** owedAtStart + moneyIn + imported − refunds − charged − writeOffs − voids = owedAtEnd + difference. */
const statement = z.object({
  currency: z.enum(CURRENCIES),
  owedAtStart: z.number(),
  moneyIn: z.number(),
  imported: z.number(),
  /** Refunds of unused credit. */
  refunds: z.number(),
  /** Charges for lessons, net of returns. */
  charged: z.number(),
  writeOffs: z.number(),
  voids: z.number(),
  /** Counted from each purchase's unused credit, not from the figures above. */
  owedAtEnd: z.number(),
  /** Zero, unless the records have been damaged. */
  difference: z.number(),
  /** Outside the sum: money that a provider or a bank returned, for which no credit left the balance. */
  returnedForUsed: z.number(),
  /** Like `returnedForUsed`, but for credit that is frozen until staff decide. */
  returnedForFrozen: z.number(),
});
export type Statement = z.infer<typeof statement>;

/** In lessons: those added in the month, net of voids, and those unused at its end. */
const unpricedCredit = z.object({ added: z.number(), unused: z.number() });

const booksMonth = z.object({
  /** Such as `2027-01`. */
  month: z.string(),
  /** The month is still running, so its end is now. */
  isOpen: z.boolean(),
  /** The school's currency, then each other that was owed or moved in the period. They are never summed. */
  statements: z.array(statement),
  gifts: unpricedCredit,
  /** Credit that was imported with no recorded price. */
  unpriced: unpricedCredit,
});
export type BooksMonth = z.infer<typeof booksMonth>;

const books = z.object({
  /** The school's zone, in which the months are counted. */
  zoneName: z.string(),
  /** Latest first. */
  years: z.array(z.int()),
  /** Oldest first. */
  months: z.array(booksMonth),
});
export type Books = z.infer<typeof books>;

export const booksEndpoints = {
  'POST /console/payment/list': {
    summary: 'Every payment, refund, void, dispute and write-off, with totals by currency',
    access: 'staff',
    input: paymentRequest,
    output: paymentPage,
  },
  'POST /console/payment/csv': {
    summary: 'All pages of that list, oldest first, as the text of a CSV file for Excel',
    access: 'staff',
    input: paymentRequest.pick({ filters: true, searcher: true }),
    output: csvFile,
  },
  'GET /console/payment/choices': {
    summary: "The providers and advisors that payments have had, and the school's zone",
    access: 'staff',
    input: nothing,
    output: z.object({
      zoneName: z.string(),
      providers: z.array(z.enum(PAYMENT_SOURCES)),
      advisors: z.array(z.object({ id: z.string(), name: z.string() })),
    }),
  },
  'GET /console/books': {
    summary: 'What the school owes in unused credit, at the prices paid, and how that changed in each month',
    access: 'staff',
    input: period,
    output: books,
  },
  'GET /console/books/csv': {
    summary: 'The same figures, a row for each month and currency, as the text of a CSV file for Excel',
    access: 'staff',
    input: period,
    output: csvFile,
  },
} as const satisfies EndpointTable;
