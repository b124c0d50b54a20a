import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { ChevronLeft, ChevronRight, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PayPeriod } from '../../../../contract/api.ts';
import { addMonths, PAY_MONTH } from '../../../../contract/pay.ts';
import { formatDate, formatMonth } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { saveFile } from '../../../shared/save-file.ts';
import { useAction } from '../../../shared/use-action.ts';
import { useSearchParam } from '../../ui/address.ts';
import { StatusBadge } from '../../ui/status-badge.tsx';

/** The month in the address. Empty is the present one, which only the server knows by the school's calendar. */
export function useMonthParam(): [string, (month: string) => void] {
  const [month, setMonth] = useSearchParam('month', '');
  return [PAY_MONTH.test(month) ? month : '', setMonth];
}

export function nameMonth(month: string): string {
  return formatMonth(`${month}-01`);
}

/** `children` are more buttons. With no teacher, the file holds everyone. */
export function MonthBar({
  period,
  teacherId,
  children,
}: {
  period: PayPeriod;
  teacherId?: string;
  children?: ReactNode;
}): ReactNode {
  const [asked, setMonth] = useMonthParam();
  const step = (count: number): void => setMonth(addMonths(asked || period.month, count));
  const download = useAction('GET /console/pay/csv', {
    onSuccess: ({ fileName, csv }) => saveFile(fileName, new Blob([csv], { type: 'text/csv' })),
  });

  return (
    <Group justify="space-between" gap="xs">
      <Group gap="xs">
        <ActionIcon variant="default" size="input-sm" aria-label={m.pay_previous_month()} onClick={() => step(-1)}>
          <ChevronLeft size={18} aria-hidden />
        </ActionIcon>
        <Text fw={700} miw={88} ta="center" aria-live="polite">
          {nameMonth(period.month)}
        </Text>
        <ActionIcon variant="default" size="input-sm" aria-label={m.pay_next_month()} onClick={() => step(1)}>
          <ChevronRight size={18} aria-hidden />
        </ActionIcon>
        {period.closedAt ? (
          <StatusBadge color="green">{m.pay_closed_on({ date: formatDate(period.closedAt) })}</StatusBadge>
        ) : (
          <StatusBadge color="gray">{m.pay_open()}</StatusBadge>
        )}
      </Group>
      <Group gap="xs">
        <Button
          variant="default"
          leftSection={<Download size={16} />}
          loading={download.pending}
          onClick={() => download.run({ month: period.month, teacherId })}
        >
          {m.school_report_export()}
        </Button>
        {children}
      </Group>
    </Group>
  );
}
