import { Group, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { languageOf } from '../../../../contract/languages.ts';
import { formatDate } from '../../../shared/dates.ts';
import { mobileLabel } from '../../../shared/labels.ts';
import { LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Section } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { AdjustmentDialog } from './adjustment-dialog.tsx';
import { CouponDialog } from './coupon-dialog.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import { ChangeButton, useFamily } from './family.tsx';
import { PaymentDialog } from './payment-dialog.tsx';
import { useChange } from './use-change.ts';

export function Contact(): ReactNode {
  const family = useFamily();
  return (
    <Section
      title={m.families_contact()}
      actions={
        <>
          <ChangeButton label={m.families_edit_details()}>
            {(close) => <DetailsDialog family={family} onClose={close} />}
          </ChangeButton>
          {family.wechatLinkedDateTime && (
            <ChangeButton label={m.families_wechat_unlink()}>
              {(close) => <UnlinkDialog onClose={close} />}
            </ChangeButton>
          )}
          <ChangeButton label={family.locked ? m.families_unlock() : m.families_lock()}>
            {(close) => <LockDialog onClose={close} />}
          </ChangeButton>
        </>
      }
    >
      <SimpleGrid component="dl" cols={2} m={0} verticalSpacing="xs">
        <Fact name={m.console_email()}>{family.email}</Fact>
        <Fact name={m.families_mobile()}>{mobileLabel(family)}</Fact>
        <Fact name={m.families_nickname()}>{family.nickname}</Fact>
        <Fact name={m.console_language()}>{LANGUAGE_NAMES[languageOf(family.locale)]}</Fact>
        <Fact name={m.families_zone()}>{family.zoneName}</Fact>
        <Fact name={m.families_joined()}>{formatDate(family.createdDateTime)}</Fact>
        {family.wechatLinkedDateTime && (
          <Fact name={m.families_wechat()}>
            {m.families_wechat_since({ date: formatDate(family.wechatLinkedDateTime) })}
          </Fact>
        )}
      </SimpleGrid>
    </Section>
  );
}

export function Balance(): ReactNode {
  const { balanceLessons, heldLessons: reserved, frozenLessons } = useFamily();
  const free = Number((balanceLessons - reserved - frozenLessons).toFixed(2));
  return (
    <Section title={m.families_balance()}>
      <Text fz={28} fw={700} lh={1.1}>
        {m.lessons({ count: balanceLessons })}
      </Text>
      <SimpleGrid component="dl" cols={2} m={0}>
        <Fact name={m.families_reserved()}>{String(reserved)}</Fact>
        <Fact name={m.families_free()}>{String(free)}</Fact>
        {frozenLessons > 0 && <Fact name={m.families_frozen()}>{String(frozenLessons)}</Fact>}
      </SimpleGrid>
      <RefundsLine />
      <Group gap="xs">
        <ChangeButton label={m.families_record_payment()} variant="filled">
          {(close) => <PaymentDialog onClose={close} />}
        </ChangeButton>
        <ChangeButton label={m.families_adjust()}>{(close) => <AdjustmentDialog onClose={close} />}</ChangeButton>
        <ChangeButton label={m.families_grant_coupon()}>{(close) => <CouponDialog onClose={close} />}</ChangeButton>
      </Group>
    </Section>
  );
}

function RefundsLine(): ReactNode {
  const familyId = useFamily().id;
  const refunds = useApi('POST /console/refund/list', { filters: { familyId } }).data?.objects ?? [];
  if (refunds.length === 0) return null;
  const isOpen = refunds.some(({ status }) => status === 'ASKED' || status === 'APPROVED');
  return (
    <TextLink to={`/refunds?show=all&family=${familyId}`}>
      {isOpen ? m.refunds_family_open() : m.refunds_family_past()}
    </TextLink>
  );
}

export function Fact({ name, children }: { name: string; children: string | null }): ReactNode {
  return (
    <div>
      <Text component="dt" size="xs" c="dimmed">
        {name}
      </Text>
      <Text component="dd" size="sm" style={{ overflowWrap: 'anywhere' }}>
        {children || '–'}
      </Text>
    </div>
  );
}

function LockDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { locked, wechatLinkedDateTime } = useFamily();
  const action = useChange(locked ? 'PUT /console/family/unlock' : 'PUT /console/family/lock', onClose);
  const title = locked ? m.families_unlock() : m.families_lock();
  return (
    <FormDialog
      title={title}
      confirm={title}
      danger={!locked}
      action={action}
      onClose={onClose}
      onSubmit={() => action.run({})}
    >
      <Text>{locked ? m.families_unlock_effect() : m.families_lock_effect()}</Text>
      {wechatLinkedDateTime && <Text>{m.families_wechat_ends()}</Text>}
    </FormDialog>
  );
}

function UnlinkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const action = useChange('DELETE /console/family/wechat', onClose);
  const title = m.families_wechat_unlink();
  return (
    <FormDialog title={title} confirm={title} danger action={action} onClose={onClose} onSubmit={() => action.run({})}>
      <Text>{m.families_wechat_unlink_effect()}</Text>
    </FormDialog>
  );
}
