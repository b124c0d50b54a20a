import '@mantine/charts/styles.css';
import { Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Report } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { METHOD_LABELS } from '../../../shared/money-labels.ts';
import { useApi } from '../../../shared/queries.ts';
import { useSearchParam } from '../../ui/address.ts';
import { BooksPage, ExportButton, PeriodSelect } from '../../ui/books-page.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { MonthChart, TotalChart } from './charts.tsx';
import { FunnelSection } from './funnel.tsx';
import { MonthTable } from './month-table.tsx';
import { formatCount, sumOf } from './series.ts';

export function ReportScreen(): ReactNode {
  const [year, setYear] = useSearchParam('year', '');
  const report = useApi('GET /console/report', { year }, { placeholderData: keepPreviousData });

  return (
    <BooksPage
      tab="/books/report"
      hint={report.data && m.school_report_hint({ zone: report.data.zoneName })}
      actions={
        <>
          <PeriodSelect years={report.data?.years} year={year} onChange={setYear} />
          <ExportButton call="GET /console/report/csv" input={{ year }} />
        </>
      }
    >
      <Loaded query={report}>{(figures) => <Figures {...figures} />}</Loaded>
      <FunnelSection year={year} />
    </BooksPage>
  );
}

function Figures({ months, money, taught, owed }: Report): ReactNode {
  const teachers = taught.map(({ teacherId, nickname, figures }) => ({ id: teacherId, label: nickname, figures }));
  const credit = [{ id: 'owed', label: m.school_card_lessons(), figures: owed }];
  return (
    <>
      {money.length === 0 && (
        <Section title={m.school_report_received()}>
          <Text c="dimmed">{m.school_report_nothing()}</Text>
        </Section>
      )}
      {money.map((each) => (
        <Money key={each.currency} months={months} {...each} />
      ))}
      <Section title={m.school_report_taught()} hint={m.school_report_taught_hint()}>
        {teachers.length > 0 && <TotalChart label={m.school_report_taught()} series={teachers} />}
        <MonthTable
          label={m.school_report_taught()}
          of={m.console_role_teacher()}
          months={months}
          series={teachers.length > 1 ? [...teachers, sumOf(m.school_report_all_teachers(), teachers)] : teachers}
          format={formatCount}
        />
      </Section>
      <Section title={m.school_report_owed()} hint={m.school_report_owed_hint()}>
        <MonthChart months={months} series={credit} format={formatCount} />
        <MonthTable
          label={m.school_report_owed()}
          of={m.school_report_month_end()}
          months={months}
          series={credit}
          format={formatCount}
          isBalance
        />
      </Section>
    </>
  );
}

function Money({ months, currency, received, paidBack }: Report['money'][number] & { months: string[] }): ReactNode {
  const format = (amount: number): string => formatMoney(amount, currency);
  const title = m.school_report_received_in({ currency });
  const methods = received.map(({ method, figures }) => ({ id: method, label: METHOD_LABELS[method](), figures }));
  const paybacks = paidBack.map(({ kind, figures }) => ({
    id: kind,
    label: kind === 'REFUNDED' ? m.school_report_refunded() : m.school_report_reversed(),
    figures: figures.map((amount) => 0 - amount),
  }));
  const rows = [
    ...methods,
    ...(methods.length > 1 ? [sumOf(m.school_report_received(), methods)] : []),
    ...paybacks,
    ...(paybacks.length > 0 ? [sumOf(m.school_report_net(), [...methods, ...paybacks])] : []),
  ];
  return (
    <Section title={title} hint={m.school_report_received_hint()}>
      {methods.length > 0 && <MonthChart months={months} series={methods} format={format} />}
      <MonthTable label={title} of={m.school_report_method()} months={months} series={rows} format={format} />
    </Section>
  );
}
