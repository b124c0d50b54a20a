import { NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { BooksMonth } from '../../../../contract/api.ts';
import { BOOK_MOVEMENTS } from '../../../../contract/books.ts';
import type { Currency } from '../../../../contract/enums.ts';
import { formatMonth } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { useApi } from '../../../shared/queries.ts';
import { useSearchParam } from '../../ui/address.ts';
import { BooksPage, ExportButton, PeriodSelect } from '../../ui/books-page.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { MOVEMENTS } from './labels.ts';
import { Apart, formatChange, MonthStatement } from './statement.tsx';

export function MonthlyScreen(): ReactNode {
  const [year, setYear] = useSearchParam('year', '');
  const [chosen, choose] = useSearchParam('month', '');
  const books = useApi('GET /console/books', { year }, { placeholderData: keepPreviousData });
  const months = books.data?.months ?? [];
  const shown = months.find(({ month }) => month === chosen) ?? months.at(-1);

  return (
    <BooksPage
      tab="/books"
      hint={books.data && m.books_monthly_hint({ zone: books.data.zoneName })}
      actions={
        <>
          <PeriodSelect years={books.data?.years} year={year} onChange={setYear} />
          {shown && (
            <NativeSelect
              aria-label={m.books_month()}
              data={months.map(({ month }) => ({ value: month, label: formatMonth(`${month}-01`) })).reverse()}
              value={shown.month}
              onChange={(event) => choose(event.target.value)}
            />
          )}
          <ExportButton call="GET /console/books/csv" input={{ year }} />
        </>
      }
    >
      <Loaded query={books}>
        {() =>
          shown ? (
            <>
              <SimpleGrid cols={{ base: 1, lg: 2 }}>
                {shown.statements.map((statement) => (
                  <MonthStatement key={statement.currency} month={shown} statement={statement} />
                ))}
                <Apart {...shown} />
              </SimpleGrid>
              {shown.statements.map(({ currency }) => (
                <MonthByMonth key={currency} months={months} currency={currency} />
              ))}
            </>
          ) : (
            <Text c="dimmed">{m.school_report_nothing()}</Text>
          )
        }
      </Loaded>
    </BooksPage>
  );
}

function MonthByMonth({ months, currency }: { months: BooksMonth[]; currency: Currency }): ReactNode {
  const title = m.books_by_month({ currency });
  const rows = months
    .flatMap(({ month, statements }) => statements.map((statement) => ({ ...statement, id: month })))
    .filter((row) => row.currency === currency)
    .reverse();
  type Row = (typeof rows)[number];
  const figure = (title: string, cell: (row: Row) => ReactNode) => ({ title, kind: 'figure', cell }) as const;
  return (
    <Section title={title}>
      <DataTable
        label={title}
        rows={rows}
        empty={m.school_report_nothing()}
        columns={[
          {
            title: m.books_month(),
            cell: ({ id }) => <span style={{ whiteSpace: 'nowrap' }}>{formatMonth(`${id}-01`)}</span>,
          },
          figure(m.books_figure_owedAtStart(), (row) => formatMoney(row.owedAtStart, currency)),
          ...BOOK_MOVEMENTS.map(([movement, sign]) =>
            figure(MOVEMENTS[movement].label(), (row) => formatChange(sign * row[movement], currency)),
          ),
          figure(m.books_figure_owedAtEnd(), ({ owedAtEnd, difference }) => (
            <>
              <b>{formatMoney(owedAtEnd, currency)}</b>
              {difference !== 0 && (
                <Text size="xs" c="red">
                  {m.books_out_by({ amount: formatMoney(Math.abs(difference), currency) })}
                </Text>
              )}
            </>
          )),
        ]}
      />
    </Section>
  );
}
