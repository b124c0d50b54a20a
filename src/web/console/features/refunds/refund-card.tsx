import { Alert, Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { StaffRefund } from '../../../../contract/api.ts';
import type { RefundStatus } from '../../../../contract/enums.ts';
import { formatDate, formatDateTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { METHOD_LABELS } from '../../../shared/money-labels.ts';
import { formatMoney, formatTotals } from '../../../shared/money.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { useMe } from '../../ui/me.ts';
import { Section } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { providerLabel } from '../../ui/provider-label.ts';
import { Decision, PartButtons, windowOf, type Part } from './refund-actions.tsx';

const LOOKS: Record<RefundStatus, { label: () => string; color: string }> = {
  ASKED: { label: m.refunds_asked, color: 'orange' },
  APPROVED: { label: m.refunds_approved, color: 'brand' },
  PAID: { label: m.refunds_paid, color: 'green' },
  DECLINED: { label: m.refunds_declined, color: 'red' },
  WITHDRAWN: { label: m.refunds_withdrawn, color: 'gray' },
};

export function RefundCard({ refund }: { refund: StaffRefund }): ReactNode {
  const { status, parts } = refund;
  const isOwner = useMe().role === 'OWNER';
  const title = `${refund.familyName || m.refunds_deleted_family()}: ${formatTotals(refund.totals)}`;
  const hint = (
    <Group gap="xs" mt={4}>
      <Badge color={LOOKS[status].color} variant="light">
        {LOOKS[status].label()}
      </Badge>
      {m.refunds_asked_at({ time: formatDateTime(refund.askedDateTime) })}
      <TextLink to={`/families/${refund.familyId}`}>{m.refunds_see_family()}</TextLink>
    </Group>
  );
  const lapsing = { title: m.refunds_lapsing(), kind: 'figure', cell: (part: Part) => part.lapsingLessons } as const;
  const decision = isOwner ? <Decision refund={refund} /> : <Text size="sm">{m.refunds_owner_decides()}</Text>;

  return (
    <Section title={title} hint={hint} actions={status === 'ASKED' && decision}>
      {status === 'ASKED' && parts.some(({ reversed }) => reversed) && (
        <Alert color="orange">{m.refunds_reversed()}</Alert>
      )}
      {refund.declineReason && (
        <Text style={{ whiteSpace: 'pre-line' }}>{m.refunds_reason_given({ reason: refund.declineReason })}</Text>
      )}
      <DataTable
        label={m.refunds_parts({ refund: title })}
        rows={parts}
        empty=""
        columns={[
          { title: m.refunds_purchase(), cell: (part) => <Purchase part={part} /> },
          { title: m.refunds_lessons(), kind: 'figure', cell: (part) => part.lessons },
          ...(parts.some(({ lapsingLessons }) => lapsingLessons > 0) ? [lapsing] : []),
          { title: m.refunds_amount(), kind: 'figure', cell: (part) => formatMoney(part.amount, part.currency) },
          { title: m.refunds_payment(), cell: (part) => <Progress part={part} /> },
          {
            title: m.console_actions(),
            kind: 'buttons',
            cell: (part) => status === 'APPROVED' && <PartButtons part={part} />,
          },
        ]}
      />
    </Section>
  );
}

function Purchase({ part }: { part: Part }): ReactNode {
  const bought = m.refunds_bought({
    lessons: m.lessons({ count: part.paidLessons }),
    amount: formatMoney(part.paid, part.currency),
  });
  return (
    <>
      {[formatDate(part.boughtDateTime), part.rechargeCardName].filter(Boolean).join(' · ')}
      <Text size="xs" c="dimmed" miw={160}>
        {[bought, providerLabel(part.provider)].filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

function Progress({ part }: { part: Part }): ReactNode {
  return (
    <>
      <Text size="sm" c={part.status === 'FAILED' ? 'red' : undefined} maw={320}>
        {progressOf(part)}
      </Text>
      <Text size="sm" c="dimmed" maw={320}>
        {detailsOf(part).filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

function detailsOf(part: Part): (string | null | undefined)[] {
  if (part.status === 'PAID') return [part.paidMethod && METHOD_LABELS[part.paidMethod](), part.note];
  return part.status === 'FROZEN' || part.status === 'FAILED' ? [part.failure, windowOf(part)] : [];
}

function progressOf({ status, paidDateTime, byHand, online }: Part): string {
  if (paidDateTime)
    return (byHand ? m.refunds_paid_by_hand : m.refunds_paid_online)({ date: formatDate(paidDateTime) });
  if (status === 'RELEASED') return m.refunds_released();
  if (status === 'SENDING') return m.refunds_sending();
  if (status === 'FAILED') return m.refunds_failed();
  return online ? m.refunds_goes_online() : m.refunds_goes_by_hand();
}
