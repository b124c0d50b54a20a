import type { ReactNode } from 'react';
import { formatMonth } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { total, type Series } from './series.ts';

interface Props {
  label: string;
  /** The first column's title. */
  of: string;
  months: string[];
  series: Series[];
  format: (figure: number) => string;
  /** Balances do not add up across months. */
  isBalance?: boolean;
}

export function MonthTable({ label, of, months, series, format, isBalance }: Props): ReactNode {
  const stressed = ({ isSum }: Series, text: string): ReactNode => (isSum ? <b>{text}</b> : text);
  const column = (title: string, figureOf: (figures: number[]) => number) =>
    ({ title, kind: 'figure', cell: (row: Series) => stressed(row, format(figureOf(row.figures))) }) as const;
  return (
    <DataTable
      label={label}
      rows={series}
      empty={m.school_report_nothing()}
      columns={[
        { title: of, cell: (row) => stressed(row, row.label) },
        ...months.map((month, index) => column(formatMonth(`${month}-01`), (figures) => figures[index] ?? 0)),
        ...(isBalance ? [] : [column(m.school_report_total(), total)]),
      ]}
    />
  );
}
