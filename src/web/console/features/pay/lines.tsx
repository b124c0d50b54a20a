// Lists, not tables: a teacher reads her statement on a phone.
import { Divider, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { AdjustmentPayLine, LessonPayLine, PayStatement, WaitingLesson } from '../../../../contract/api.ts';
import { formatPay, type PayCurrency } from '../../../../contract/pay.ts';
import { api } from '../../../shared/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { ADJUSTMENT_LABELS, KIND_LABELS } from './labels.ts';

const OUTCOME_LABELS = { TAUGHT: m.pay_taught, MISSED: m.pay_missed, NOT_HELD: m.pay_not_held };

export function Lines({
  lines,
  currency,
  mayAdjust,
}: {
  lines: PayStatement['lines'];
  currency: PayCurrency;
  mayAdjust: boolean;
}): ReactNode {
  return (
    <Stack role="list" gap="xs">
      {lines.map((line) =>
        'reason' in line ? (
          <Adjustment key={line.adjustmentId} {...{ line, currency, mayAdjust }} />
        ) : (
          <Lesson key={line.meetingId} {...{ line, currency }} />
        ),
      )}
    </Stack>
  );
}

export function Waiting({ lessons }: { lessons: WaitingLesson[] }): ReactNode {
  return (
    <Stack role="list" gap="xs">
      {lessons.map(({ meetingId, startsAt, course, kind, why }) => (
        <Row
          key={meetingId}
          title={<TextLink to={`/meetings/${meetingId}`}>{`${formatDayTime(startsAt)} · ${course}`}</TextLink>}
          detail={KIND_LABELS[kind]()}
          end={<StatusBadge color="orange">{why === 'NO_RATE' ? m.pay_no_rate() : m.pay_no_outcome()}</StatusBadge>}
        />
      ))}
    </Stack>
  );
}

function Lesson({ line, currency }: { line: LessonPayLine; currency: PayCurrency }): ReactNode {
  const { type, outcome, slots, rate, share } = line;
  const money = (amount: number): string => formatPay(amount, currency);
  const isTakenBack = type === 'CORRECTION' && rate === 0 && share === 0;
  const sum = `${slots} × ${money(rate)}${outcome === 'MISSED' ? ` × ${share}%` : ''}`;
  const detail = [
    KIND_LABELS[line.kind](),
    OUTCOME_LABELS[outcome](),
    slots === 0 ? m.pay_slot_reused() : !isTakenBack && sum,
    type === 'CORRECTION' && m.pay_paid_before({ amount: money(line.paidBefore) }),
  ];
  return (
    <Row
      title={`${formatDayTime(line.startsAt)} · ${line.course}`}
      badge={
        type !== 'LESSON' && (
          <StatusBadge color="brand">{type === 'LATE' ? m.pay_late() : m.pay_correction()}</StatusBadge>
        )
      }
      detail={detail.filter(Boolean).join(' · ')}
      end={money(line.amount)}
    />
  );
}

function Adjustment({
  line: { type, adjustmentId, reason, amount },
  currency,
  mayAdjust,
}: {
  line: AdjustmentPayLine;
  currency: PayCurrency;
  mayAdjust: boolean;
}): ReactNode {
  const remove = (
    <ConfirmButton
      variant="subtle"
      size="compact-xs"
      label={m.pay_remove()}
      title={m.pay_remove_adjustment({ amount: formatPay(amount, currency) })}
      text={reason}
      task={() => api('DELETE /console/pay/adjustment', { adjustmentId })}
    />
  );
  return (
    <Row
      title={ADJUSTMENT_LABELS[type]()}
      badge={mayAdjust && remove}
      detail={reason}
      end={formatPay(amount, currency)}
    />
  );
}

interface RowProps {
  title: ReactNode;
  badge?: ReactNode;
  detail: string;
  end: ReactNode;
}

function Row({ title, badge, detail, end }: RowProps): ReactNode {
  return (
    <div role="listitem">
      <Divider mb="xs" aria-hidden />
      <Group justify="space-between" wrap="nowrap" align="start">
        <div style={{ overflowWrap: 'anywhere' }}>
          <Group gap="xs" style={{ rowGap: 0 }}>
            <Text size="sm">{title}</Text>
            {badge}
          </Group>
          <Text size="xs" c="dimmed">
            {detail}
          </Text>
        </div>
        <Text component="div" size="sm" fw={600} flex="none">
          {end}
        </Text>
      </Group>
    </div>
  );
}
