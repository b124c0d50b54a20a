import type { Books, PaymentEntry } from '../../../contract/api.ts';
import type { ConsoleLanguage } from '../../../contract/enums.ts';
import { m } from '../../platform/texts/messages.ts';
import { toCsv, type Cell } from '../console/csv.ts';
import { nameChoice } from '../console/words.ts';

const FIGURES = [
  ...(['owedAtStart', 'moneyIn', 'imported', 'refunds', 'charged', 'writeOffs', 'voids', 'owedAtEnd'] as const),
  ...(['difference', 'returnedForUsed', 'returnedForFrozen'] as const),
];
const LESSONS = ['giftsAdded', 'giftsUnused', 'unpricedAdded', 'unpricedUnused'] as const;
const PAYMENT_COLUMNS = [
  ...(['date', 'kind', 'family', 'amount', 'currency', 'lessons', 'provider', 'method'] as const),
  ...(['reference', 'paymentReference', 'advisor', 'writtenOff'] as const),
];

/** A row for each month and currency. Lessons have no currency, so they stand in the month's first row alone. */
export function booksAsCsv({ months }: Books, locale: ConsoleLanguage): string {
  const titles = [
    ...[m.csv_year, m.csv_month, m.books_column_currency],
    ...[...FIGURES, ...LESSONS].map((figure) => m[`books_figure_${figure}`]),
  ].map((title) => title({}, { locale }));
  const rows = months.flatMap(({ month, statements, gifts, unpriced }) =>
    statements.map((statement, index) => [
      ...month.split('-').map(Number),
      statement.currency,
      ...FIGURES.map((figure) => statement[figure]),
      ...[gifts.added, gifts.unused, unpriced.added, unpriced.unused].map((lessons) => (index === 0 ? lessons : null)),
    ]),
  );
  return toCsv([titles, ...rows]);
}

export function paymentsAsCsv(entries: PaymentEntry[], locale: ConsoleLanguage): string {
  const titles = PAYMENT_COLUMNS.map((column) => m[`books_column_${column}`]({}, { locale }));
  return toCsv([titles, ...entries.flatMap((entry) => rowsOf(entry, locale))]);
}

/** A write-off of lessons that were bought in several currencies has a row for each, with the lessons in the first. */
function rowsOf(
  { dateTime, kind, provider, method, currency, ...entry }: PaymentEntry,
  locale: ConsoleLanguage,
): Cell[][] {
  const worths = entry.writtenOff.length > 0 ? entry.writtenOff : [{ currency, amount: null }];
  return worths.map((worth, index) => [
    dateTime.slice(0, 16).replace('T', ' '),
    m[`books_kind_${kind}`]({}, { locale }),
    entry.familyName || m.books_deleted_family({}, { locale }),
    currency && entry.amount,
    worth.currency,
    index === 0 ? entry.lessons : null,
    provider && m[`books_source_${provider}`]({}, { locale }),
    method && nameChoice(method, locale),
    entry.reference,
    entry.paymentReference,
    entry.advisorName,
    worth.amount,
  ]);
}
