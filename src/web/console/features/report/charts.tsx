// A screen reader skips the charts: each figure also stands in the table below.
import { BarChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import { formatMonth } from '../../../shared/dates.ts';
import { formatCount, total, type Series } from './series.ts';

const COLORS: Partial<Record<string, string>> = {
  ALIPAY: 'blue.4',
  WECHAT_PAY: 'green.6',
  CASH: 'orange.5',
  OTHERS: 'gray.5',
};
const USUAL_COLOR = 'var(--brand-fill)';
export const COMMON = {
  'aria-hidden': true,
  accessibilityLayer: false,
  textColor: 'var(--muted)',
  maxBarWidth: 56,
  mt: 'xs',
};

interface Props {
  months: string[];
  series: Series[];
  format: (figure: number) => string;
}

/** A bar for each month, stacked by series. */
export function MonthChart({ months, series, format }: Props): ReactNode {
  return (
    <BarChart
      {...COMMON}
      h={240}
      type="stacked"
      dataKey="month"
      data={months.map((month, index) => ({
        month: formatMonth(`${month}-01`),
        ...Object.fromEntries(series.map(({ id, figures }) => [id, figures[index]])),
      }))}
      series={series.map(({ id, label }) => ({ name: id, label, color: COLORS[id] ?? USUAL_COLOR }))}
      valueFormatter={format}
      yAxisProps={{ tickFormatter: formatCount }}
      withLegend={series.length > 1}
    />
  );
}

/** A bar for each series over the whole period, longest first. Fifteen teachers are too many to tell apart by colour. */
export function TotalChart({ label, series }: { label: string; series: Series[] }): ReactNode {
  return (
    <BarChart
      {...COMMON}
      h={40 + series.length * 28}
      orientation="vertical"
      gridAxis="y"
      dataKey="name"
      data={series.map((each) => ({ name: each.label, total: total(each.figures) })).sort((a, b) => b.total - a.total)}
      series={[{ name: 'total', label, color: USUAL_COLOR }]}
      xAxisProps={{ allowDecimals: false }}
      yAxisProps={{ width: 96, interval: 0 }}
    />
  );
}
