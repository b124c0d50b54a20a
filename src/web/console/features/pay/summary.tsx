import { Alert, Stack, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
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
  return <Loaded query={query}>{(summary) => <Totals summary={summary} />}</Loaded>;
}

function Totals({ summary }: { summary: PaySummary }): ReactNode {
  const { period, statements } = summary;
  return (
    <Stack>
      <MonthBar period={period}>
        {period.state === 'OVER' && (
          <DialogButton key={period.month} label={m.pay_close()}>
            {(close) => <CloseDialog summary={summary} onClose={close} />}
          </DialogButton>
        )}
      </MonthBar>
      <Section
        title={m.pay_statements()}
        hint={`${m.pay_calendar({ zone: period.zoneName })} ${period.state === 'RUNNING' ? m.pay_close_later() : ''}`}
        actions={statements.length > 0 && <Total summary={summary} />}
      >
        <DataTable
          label={m.pay_statements()}
          empty={m.pay_nothing()}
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
  return sums.length > 0 && <Text fw={700}>{m.pay_total({ amount: sums.join(' + ') })}</Text>;
}

function CloseDialog({ summary, onClose }: { summary: PaySummary; onClose: () => void }): ReactNode {
  const { month } = summary.period;
  const action = useAction('PUT /console/pay/close', { inline: true, onSuccess: onClose });
  return (
    <FormDialog
      title={m.pay_close_title({ month: nameMonth(month) })}
      confirm={m.pay_close()}
      action={action}
      onSubmit={() => action.run({ month })}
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
