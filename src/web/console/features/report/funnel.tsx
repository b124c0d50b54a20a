import { BarChart } from '@mantine/charts';
import { SegmentedControl } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Funnel } from '../../../../contract/api.ts';
import { FUNNEL_STAGES, type FunnelStage } from '../../../../contract/family-views.ts';
import { formatMonth } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useSearchParam } from '../../ui/address.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { COMMON } from './charts.tsx';
import { formatCount, total } from './series.ts';

type Counts = Record<FunnelStage, number>;
type Source = 'invited' | 'others';

const STAGES: Record<FunnelStage, { label: () => string; color: string }> = {
  SIGNED_UP: { label: m.funnel_signed_up, color: 'gray.5' },
  TRIAL: { label: m.funnel_trial, color: 'orange.5' },
  PAID: { label: m.funnel_paid, color: 'var(--brand-fill)' },
  RENEWED: { label: m.funnel_renewed, color: 'green.6' },
};
const SOURCE_LABELS = { invited: m.funnel_invited, others: m.funnel_others };
const SOURCES: Source[] = ['invited', 'others'];

export function FunnelSection({ year }: { year: string }): ReactNode {
  const query = useApi('GET /console/report/funnel', { year }, { placeholderData: keepPreviousData });
  const [chosen, choose] = useSearchParam('source', 'all');
  const source = SOURCES.find((each) => each === chosen);
  return (
    <Section
      title={m.funnel_title()}
      hint={m.funnel_hint()}
      actions={
        <SegmentedControl
          aria-label={m.funnel_source()}
          data={[
            { value: 'all', label: m.views_all() },
            ...SOURCES.map((value) => ({ value, label: SOURCE_LABELS[value]() })),
          ]}
          value={source ?? 'all'}
          onChange={choose}
        />
      }
    >
      <Loaded query={query}>{(funnel) => <Figures funnel={funnel} sources={source ? [source] : SOURCES} />}</Loaded>
    </Section>
  );
}

function Figures({ funnel, sources }: { funnel: Funnel; sources: Source[] }): ReactNode {
  const countsOf = (among: Source[], pick: (figures: number[]) => number): Counts =>
    Object.fromEntries(
      FUNNEL_STAGES.map((stage) => [stage, total(among.map((source) => pick(funnel[source][stage])))]),
    ) as Counts;
  const months = funnel.months.map((month, index) => ({
    id: formatMonth(`${month}-01`),
    ...countsOf(sources, (figures) => figures[index] ?? 0),
  }));
  const sums = [
    ...sources.map((source) => ({ id: SOURCE_LABELS[source](), ...countsOf([source], total) })),
    ...(sources.length > 1 ? [{ id: m.school_report_total(), ...countsOf(sources, total) }] : []),
  ];
  const stressed = (row: Counts & { id: string }, text: string): ReactNode =>
    months.includes(row) ? text : <b>{text}</b>;
  return (
    <>
      <BarChart
        {...COMMON}
        h={260}
        dataKey="id"
        data={months}
        series={FUNNEL_STAGES.map((stage) => ({
          name: stage,
          label: STAGES[stage].label(),
          color: STAGES[stage].color,
        }))}
        yAxisProps={{ allowDecimals: false }}
        legendProps={{ itemSorter: null }}
        withLegend
      />
      <DataTable
        label={m.funnel_title()}
        rows={[...months, ...sums]}
        empty=""
        columns={[
          { title: m.funnel_month(), cell: (row) => stressed(row, row.id) },
          ...FUNNEL_STAGES.map((stage) => ({
            title: STAGES[stage].label(),
            kind: 'figure' as const,
            cell: (row: Counts & { id: string }) => stressed(row, describe(row, stage)),
          })),
        ]}
      />
    </>
  );
}

/** A count, with its share of those who signed up. */
function describe(counts: Counts, stage: FunnelStage): string {
  const count = formatCount(counts[stage]);
  if (stage === 'SIGNED_UP' || counts.SIGNED_UP === 0) return count;
  return `${count} (${Math.round((100 * counts[stage]) / counts.SIGNED_UP)}%)`;
}
