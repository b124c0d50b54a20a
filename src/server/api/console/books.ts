import type { booksEndpoints } from '../../../contract/endpoints/console/books.ts';
import { consoleLanguageOf } from '../../platform/texts/localized.ts';
import { dateAt } from '../../platform/zones.ts';
import { booksAsCsv, paymentsAsCsv } from '../../views/books/books-csv.ts';
import { viewBooks } from '../../views/books/monthly-books.ts';
import { listPayments, viewPaymentChoices, viewPaymentPage } from '../../views/books/payments.ts';
import type { Handlers } from '../handler.ts';

export const booksHandlers: Handlers<typeof booksEndpoints> = {
  'POST /console/payment/list': viewPaymentPage,
  'GET /console/payment/choices': viewPaymentChoices,

  async 'POST /console/payment/csv'(ctx, search) {
    const csv = paymentsAsCsv(await listPayments(ctx, search), consoleLanguageOf(ctx.language));
    const { firstDate, lastDate = dateAt(ctx.now, ctx.settings.zoneId) } = search.filters ?? {};
    return { fileName: `payments-${firstDate ? `${firstDate}-` : ''}to-${lastDate}.csv`, csv };
  },

  'GET /console/books': (ctx, { year }) => viewBooks(ctx, year),

  async 'GET /console/books/csv'(ctx, { year }) {
    const books = await viewBooks(ctx, year);
    const fileName = `books-${year ?? String(books.months.at(-1)?.month)}.csv`;
    return { fileName, csv: booksAsCsv(books, consoleLanguageOf(ctx.language)) };
  },
};
