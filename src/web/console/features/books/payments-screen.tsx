import { Paper, Stack, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PaymentEntry, PaymentPage } from '../../../../contract/api.ts';
import { formatDate, formatTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney, formatTotals } from '../../../shared/money.ts';
import { METHOD_LABELS } from '../../../shared/money-labels.ts';
import { useApi } from '../../../shared/queries.ts';
import { BooksPage, ExportButton } from '../../ui/books-page.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { KINDS, SOURCES } from './labels.ts';
import { PaymentFilters, usePaymentFilters } from './payment-filters.tsx';
import { formatChange } from './statement.tsx';

const ROWS_A_PAGE = 25;

export function PaymentsScreen(): ReactNode {
  const { params, search } = usePaymentFilters();
  const choices = useApi('GET /console/payment/choices', {}).data;
  const [page, turn] = usePage(search);
  const payments = useApi(
    'POST /console/payment/list',
    { ...search, page, size: ROWS_A_PAGE },
    { placeholderData: keepPreviousData },
  );

  return (
    <BooksPage
      tab="/books/payments"
      hint={choices && m.books_payments_hint({ zone: choices.zoneName })}
      actions={<ExportButton call="POST /console/payment/csv" input={search} />}
    >
      <PaymentFilters params={params} choices={choices} />
      <Loaded query={payments}>
        {({ objects, total, totals }) => (
          <>
            {totals.length > 0 && <Totals totals={totals} />}
            <Paper p="md">
              <Stack gap="sm">
                <Entries entries={objects} />
                <Pager page={page} size={ROWS_A_PAGE} total={total} onTurn={turn} />
              </Stack>
            </Paper>
          </>
        )}
      </Loaded>
    </BooksPage>
  );
}

function Totals({ totals }: Pick<PaymentPage, 'totals'>): ReactNode {
  return (
    <Paper p="md">
      <DataTable
        label={m.books_totals()}
        rows={totals.map((total) => ({ ...total, id: total.currency }))}
        empty={m.books_no_payments()}
        columns={[
          { title: m.books_totals(), cell: ({ currency }) => currency },
          { title: m.books_received(), kind: 'figure', cell: (row) => formatMoney(row.received, row.currency) },
          { title: m.books_paid_back(), kind: 'figure', cell: (row) => formatMoney(row.paidBack, row.currency) },
          { title: m.books_net(), kind: 'figure', cell: (row) => <b>{formatMoney(row.net, row.currency)}</b> },
        ]}
      />
    </Paper>
  );
}

function Entries({ entries }: { entries: PaymentEntry[] }): ReactNode {
  return (
    <DataTable
      label={m.books_payments()}
      rows={entries}
      empty={m.books_no_payments()}
      icon={Receipt}
      columns={[
        {
          title: m.books_column_date(),
          cell: ({ dateTime }) => <Noted note={formatTime(dateTime)}>{formatDate(dateTime)}</Noted>,
        },
        {
          title: m.books_column_family(),
          cell: ({ familyId, familyName }) => (
            <TextLink to={`/families/${familyId}`}>{familyName || m.books_deleted_family()}</TextLink>
          ),
        },
        {
          title: m.books_column_kind(),
          cell: ({ kind }) => <StatusBadge color={KINDS[kind].color}>{KINDS[kind].label()}</StatusBadge>,
        },
        {
          title: m.books_column_amount(),
          kind: 'figure',
          cell: ({ amount, currency, lessons, writtenOff }) => (
            <Noted note={lessons !== 0 && `${lessons > 0 ? '+' : '−'}${m.lessons({ count: Math.abs(lessons) })}`}>
              {currency ? formatChange(amount, currency) : sayWorth(writtenOff)}
            </Noted>
          ),
        },
        {
          title: m.books_column_provider(),
          cell: ({ provider, method }) =>
            provider && <Noted note={method !== null && METHOD_LABELS[method]()}>{SOURCES[provider]()}</Noted>,
        },
        { title: m.books_column_reference(), cell: (entry) => <References {...entry} /> },
        { title: m.books_column_advisor(), cell: ({ advisorName }) => advisorName },
      ]}
    />
  );
}

function sayWorth(writtenOff: PaymentEntry['writtenOff']): string {
  return writtenOff.length > 0 ? m.books_worth({ amount: formatTotals(writtenOff) }) : m.books_no_money();
}

function References({ reference, paymentReference }: PaymentEntry): ReactNode {
  return (
    <Text component="div" size="xs" miw={140} style={{ overflowWrap: 'anywhere' }}>
      {reference}
      {paymentReference && paymentReference !== reference && (
        <Text inherit c="dimmed">
          {m.books_of_payment({ reference: paymentReference })}
        </Text>
      )}
    </Text>
  );
}

function Noted({ children, note }: { children: ReactNode; note: string | false }): ReactNode {
  return (
    <div style={{ whiteSpace: 'nowrap' }}>
      {children}
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </div>
  );
}
