import { Alert, Paper, Stack, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Wallet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PaySummary } from '../../../../contract/api.ts';
import { formatPay } from '../../../../contract/pay.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { MonthBar, nameMonth, useMonthParam } from './month.tsx';

export function Summary(): ReactNode {
  const [month] = useMonthParam();
  const query = useApi('GET /console/pay/summary', { month }, { placeholderData: keepPreviousData });
  return <Loaded query={query}>{(summary) => <Totals summary={summary} isFetching={query.isFetching} />}</Loaded>;
}

function Totals({ summary, isFetching }: { summary: PaySummary; isFetching: boolean }): ReactNode {
  const { period, statements, monthToClose } = summary;
  return (
    <Stack>
      <MonthBar period={period}>
        {/* The dialog keeps the totals that it opens with, so those must not be the cache's old ones. */}
        <DialogButton disabled={isFetching} offered={period.state === 'OVER'} label={m.pay_close()}>
          {(close) => <CloseDialog latest={summary} onClose={close} />}
        </DialogButton>
      </MonthBar>
      {monthToClose && period.state === 'RUNNING' && (
        <Paper role="note" p="md" fw={600}>
          <TextLink to={`/pay?month=${monthToClose}`}>{m.pay_to_close({ month: nameMonth(monthToClose) })}</TextLink>
        </Paper>
      )}
      <Section
        title={m.pay_statements()}
        hint={`${m.pay_calendar({ zone: period.zoneName })} ${period.state === 'RUNNING' ? m.pay_close_later() : ''}`}
        actions={statements.length > 0 && <Total summary={summary} />}
      >
        <DataTable
          label={m.pay_statements()}
          empty={m.pay_nothing()}
          icon={Wallet}
          rows={statements.map((row) => ({ ...row, id: `${row.teacherId} ${row.currency}` }))}
          columns={[
            {
              title: m.console_role_teacher(),
              cell: ({ teacherId, teacher }) => (
                <TextLink to={`/pay/${teacherId}?month=${period.month}`}>{teacher}</TextLink>
              ),
            },
            {
              title: m.pay_waiting(),
              cell: ({ waiting }) =>
                waiting > 0 && <StatusBadge color="orange">{m.pay_lessons({ count: waiting })}</StatusBadge>,
            },
            { title: m.pay_slots(), kind: 'figure', cell: ({ slots }) => slots },
            {
              title: m.pay_amount(),
              kind: 'figure',
              cell: ({ total, currency }) => (currency ? formatPay(total, currency) : m.pay_no_rate()),
            },
          ]}
        />
      </Section>
    </Stack>
  );
}

function Total({ summary: { totals } }: { summary: PaySummary }): ReactNode {
  const sums = totals.map(({ total, currency }) => formatPay(total, currency));
  return sums.length > 0 && <Text fw={700}>{m.pay_total({ amount: sums.join(' · ') })}</Text>;
}

function CloseDialog({ latest, onClose }: { latest: PaySummary; onClose: () => void }): ReactNode {
  // Replace the totals on screen only along with a refusal that says that they changed.
  const [summary, setSummary] = useState(latest);
  const { month } = summary.period;
  const action = useAction('PUT /console/pay/close', { inline: true, onSuccess: onClose });
  if (action.refusalCode === 'PAY_CHANGED' && summary !== latest) setSummary(latest);
  return (
    <FormDialog
      title={m.pay_close_title({ month: nameMonth(month) })}
      confirm={m.pay_close()}
      action={action}
      onSubmit={() => action.run({ month, planId: summary.planId })}
      onClose={onClose}
    >
      <Total summary={summary} />
      <Text>{m.pay_close_text()}</Text>
      {summary.waiting > 0 && (
        <Alert color="orange">{m.pay_close_waiting({ lessons: m.pay_lessons({ count: summary.waiting }) })}</Alert>
      )}
    </FormDialog>
  );
}
