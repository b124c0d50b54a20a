import { Alert, Group, Table, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BooksMonth, Statement } from '../../../../contract/api.ts';
import { BOOK_MOVEMENTS } from '../../../../contract/books.ts';
import type { Currency } from '../../../../contract/enums.ts';
import { formatMonth } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { Section } from '../../ui/page.tsx';
import { MOVEMENTS } from './labels.ts';

interface Line {
  label: string;
  hint?: string;
  figure: string;
  isTotal?: boolean;
}

export function formatChange(amount: number, currency: Currency): string {
  return `${amount > 0 ? '+' : ''}${formatMoney(amount, currency)}`;
}

/** The month's sum, to be read from top to bottom. */
export function MonthStatement({ month, statement }: { month: BooksMonth; statement: Statement }): ReactNode {
  const { currency, owedAtStart, owedAtEnd, difference } = statement;
  const title = m.books_statement({ month: formatMonth(`${month.month}-01`), currency });
  const lines: Line[] = [
    { label: m.books_figure_owedAtStart(), figure: formatMoney(owedAtStart, currency), isTotal: true },
    ...BOOK_MOVEMENTS.map(([movement, sign]) => ({
      label: MOVEMENTS[movement].label(),
      hint: MOVEMENTS[movement].hint(),
      figure: formatChange(sign * statement[movement], currency),
    })),
    {
      label: month.isOpen ? m.books_owed_now() : m.books_figure_owedAtEnd(),
      figure: formatMoney(owedAtEnd, currency),
      isTotal: true,
    },
  ];
  return (
    <Section title={title} hint={m.books_statement_hint()}>
      <Lines label={title} lines={lines} />
      {difference === 0 ? (
        <Group gap="xs" wrap="nowrap" c="green">
          <CircleCheck size={18} aria-hidden style={{ flexShrink: 0 }} />
          <Text size="sm" c="var(--text)">
            {m.books_adds_up()}
          </Text>
        </Group>
      ) : (
        <Alert color="red">{m.books_does_not_add_up({ amount: formatMoney(Math.abs(difference), currency) })}</Alert>
      )}
    </Section>
  );
}

export function Apart({ month, statements, gifts, unpriced }: BooksMonth): ReactNode {
  const title = m.books_apart({ month: formatMonth(`${month}-01`) });
  const returned = (figure: 'returnedForUsed' | 'returnedForFrozen'): string =>
    statements
      .filter((statement, index) => index === 0 || statement[figure] !== 0)
      .map((statement) => formatMoney(statement[figure], statement.currency))
      .join(' · ');
  const lessons = (count: number): string => m.lessons({ count });
  const lines: Line[] = [
    { label: m.books_figure_giftsAdded(), hint: m.books_gifts_hint(), figure: lessons(gifts.added) },
    { label: m.books_figure_giftsUnused(), figure: lessons(gifts.unused) },
    { label: m.books_figure_unpricedAdded(), hint: m.books_unpriced_hint(), figure: lessons(unpriced.added) },
    { label: m.books_figure_unpricedUnused(), figure: lessons(unpriced.unused) },
    { label: m.books_figure_returnedForUsed(), hint: m.books_returned_hint(), figure: returned('returnedForUsed') },
  ];
  if (statements.some(({ returnedForFrozen }) => returnedForFrozen !== 0))
    lines.push({
      label: m.books_figure_returnedForFrozen(),
      hint: m.books_frozen_hint(),
      figure: returned('returnedForFrozen'),
    });
  return (
    <Section title={title} hint={m.books_apart_hint()}>
      <Lines label={title} lines={lines} />
    </Section>
  );
}

function Lines({ label, lines }: { label: string; lines: Line[] }): ReactNode {
  return (
    <Table aria-label={label} tabularNums>
      <Table.Tbody>
        {lines.map(({ label, hint, figure, isTotal }) => (
          <Table.Tr key={label} bg={isTotal ? 'var(--page)' : undefined}>
            <Table.Th scope="row" fw={isTotal ? 700 : 500}>
              {label}
              {hint && (
                <Text size="xs" c="dimmed" fw={400}>
                  {hint}
                </Text>
              )}
            </Table.Th>
            <Table.Td ta="right" fw={isTotal ? 700 : undefined} style={{ whiteSpace: 'nowrap' }}>
              {figure}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
