import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { LedgerEntry, Payback, Recharge } from '../../../../contract/api.ts';
import { formatDate, formatDateTime, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { METHOD_LABELS, paidLabel, statusLabel, RECHARGE_TYPE_LABELS } from '../../../shared/money-labels.ts';
import { useApi } from '../../../shared/queries.ts';
import { AddressTabs } from '../../ui/address-tabs.tsx';
import { AuditChange } from '../../ui/audit-change.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Section } from '../../ui/page.tsx';
import { PlanPreview } from '../../ui/plan-preview.tsx';
import { providerLabel } from '../../ui/provider-label.ts';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { usePreviewed } from '../../ui/use-previewed.ts';
import { RowButton, useFamily } from './family.tsx';
import { RemarkField } from './fields.tsx';
import { Notices } from './notices.tsx';
import { PagedTable, TwoLines } from './paged-table.tsx';

const RECHARGE_COLORS = { CREATED: 'orange', COMPLETED: 'green', VOIDED: 'gray' };
const COUPON_STATUSES = {
  ACQUIRED: m.families_coupon_unused,
  USED: m.wallet_coupons_used,
  EXPIRED: m.wallet_coupons_expired,
};
const ENTRY_KINDS = {
  PAID: m.families_paid_lessons,
  GIFT: m.families_gift_lessons,
  LESSON: m.families_entry_lesson,
  ADJUSTMENT: m.families_entry_adjustment,
  REFUND: m.families_entry_refund,
};

export function Records(): ReactNode {
  return (
    <Section title={m.families_records()}>
      <AddressTabs
        tabs={[
          { value: 'recharges', label: m.families_recharges(), content: <Recharges /> },
          { value: 'ledger', label: m.families_ledger(), content: <Ledger /> },
          { value: 'coupons', label: m.wallet_coupons_title(), content: <Coupons /> },
          { value: 'notices', label: m.routes_notices(), content: <Notices /> },
          { value: 'changes', label: m.families_changes(), content: <Changes /> },
        ]}
      />
    </Section>
  );
}

function Recharges(): ReactNode {
  const familyId = useFamily().id;
  const paybacks = useApi('GET /console/family/recharge/findPaybacks', { familyId }).data ?? [];
  return (
    <PagedTable
      call="POST /console/family/recharge/list"
      request={{ familyId }}
      label={m.families_recharges()}
      empty={m.families_nothing_yet()}
      columns={[
        { title: m.families_when(), cell: ({ createdDateTime }) => formatDateTime(createdDateTime) },
        {
          title: m.families_what(),
          cell: ({ rechargeCardName, type, couponName, remark }) => (
            <TwoLines note={remark ?? (couponName && m.wallet_coupon_named({ name: couponName }))}>
              {[RECHARGE_TYPE_LABELS[type](), rechargeCardName].filter(Boolean).join(' · ')}
            </TwoLines>
          ),
        },
        {
          title: m.families_method(),
          cell: ({ method, provider }) => (
            <TwoLines note={providerLabel(provider)}>{method && METHOD_LABELS[method]()}</TwoLines>
          ),
        },
        {
          title: m.wallet_status(),
          cell: (recharge) => (
            <StatusBadge color={RECHARGE_COLORS[recharge.status]}>{statusLabel(recharge)}</StatusBadge>
          ),
        },
        {
          title: m.families_amount(),
          kind: 'figure',
          cell: (recharge) => <TwoLines note={paidBackOf(recharge, paybacks)}>{paidLabel(recharge)}</TwoLines>,
        },
        { title: m.families_lesson_count(), kind: 'figure', cell: ({ lessons }) => lessons },
        {
          title: m.console_actions(),
          kind: 'buttons',
          cell: (recharge) =>
            (recharge.type === 'STAFF' || recharge.claimStatus === 'CONFIRMED') &&
            recharge.status === 'COMPLETED' && (
              <RowButton label={m.families_void()} about={describe(recharge)}>
                {(close) => <VoidDialog recharge={recharge} onClose={close} />}
              </RowButton>
            ),
        },
      ]}
    />
  );
}

/** The refunds and reversals of a payment, a line each, as on its receipt. */
function paidBackOf({ id, currency }: Recharge, paybacks: Payback[]): string {
  return paybacks
    .filter(({ rechargeId, kind }) => rechargeId === id && kind !== 'CREDIT')
    .reverse()
    .map(({ kind, amount, dateTime }) => {
      const event = (kind === 'CHARGEBACK' ? m.receipt_disputed : m.receipt_refunded)({ date: formatDate(dateTime) });
      return `${event} · ${formatMoney(-amount, currency)}`;
    })
    .join('\n');
}

function describe(recharge: Recharge): string {
  return `${paidLabel(recharge)} · ${m.lessons({ count: recharge.lessons })}`;
}

function VoidDialog({ recharge, onClose }: { recharge: Recharge; onClose: () => void }): ReactNode {
  const [reason, setReason] = useState('');
  const draft = { familyId: useFamily().id, rechargeId: recharge.id };
  const action = usePreviewed('PUT /console/family/payment/void', {
    draft,
    success: m.console_saved,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={describe(recharge)}
      confirm={m.families_void()}
      size="lg"
      danger
      disabled={!action.preview}
      action={action}
      onClose={onClose}
      onSubmit={() => action.run({ ...draft, reason })}
    >
      <Text>{m.families_void_effect()}</Text>
      <RemarkField
        label={m.families_reason()}
        description={m.families_parent_reads()}
        required
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <PlanPreview change={action} />
    </FormDialog>
  );
}

function Ledger(): ReactNode {
  return (
    <PagedTable
      call="POST /console/family/ledger/list"
      request={{ familyId: useFamily().id }}
      label={m.families_ledger()}
      empty={m.families_nothing_yet()}
      columns={[
        { title: m.families_when(), cell: ({ dateTime }) => formatDateTime(dateTime) },
        { title: m.families_what(), cell: (entry) => <TwoLines note={entry.remark}>{causeOf(entry)}</TwoLines> },
        {
          title: m.families_lesson_count(),
          kind: 'figure',
          cell: ({ lessons }) => (lessons > 0 ? `+${lessons}` : `−${-lessons}`),
        },
      ]}
    />
  );
}

function causeOf({ kind, lessons, lesson }: LedgerEntry): string {
  if (!lesson) return kind === 'REFUND' && lessons > 0 ? m.families_entry_restored() : ENTRY_KINDS[kind]();
  const cause = lessons > 0 ? m.families_entry_returned() : ENTRY_KINDS[kind]();
  return [cause, lesson.studentNickname, formatDayTime(lesson.startDateTime)].join(' · ');
}

function Coupons(): ReactNode {
  return (
    <PagedTable
      call="POST /console/family/acquiredCoupon/list"
      request={{ familyId: useFamily().id }}
      label={m.wallet_coupons_title()}
      empty={m.families_nothing_yet()}
      columns={[
        { title: m.families_when(), cell: ({ acquiredDate }) => formatDateTime(acquiredDate) },
        {
          title: m.wallet_coupon(),
          cell: ({ couponName, expiredDate }) => (
            <TwoLines note={m.wallet_coupon_until({ date: formatDate(expiredDate) })}>{couponName}</TwoLines>
          ),
        },
        { title: m.wallet_status(), cell: ({ status }) => COUPON_STATUSES[status]() },
        {
          title: m.families_amount(),
          kind: 'figure',
          cell: (coupon) => formatMoney(coupon.couponValue, coupon.currency),
        },
      ]}
    />
  );
}

function Changes(): ReactNode {
  return (
    <PagedTable
      call="POST /console/family/audit/list"
      request={{ familyId: useFamily().id }}
      label={m.families_changes()}
      empty={m.families_nothing_yet()}
      columns={[
        { title: m.families_when(), cell: ({ at }) => formatDateTime(at) },
        { title: m.families_who(), cell: ({ staffName }) => staffName ?? m.school_audit_command_line() },
        { title: m.families_what(), cell: (entry) => <AuditChange entry={entry} /> },
      ]}
    />
  );
}
