import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { WarningKind } from '../../../../contract/warnings.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { NeedRow, type Item } from './need-row.tsx';

const WORDS: Record<WarningKind, { title: () => string; text: () => string }> = {
  DISK_FULL: { title: m.today_warning_disk_full, text: m.today_warning_disk_full_text },
  DISK_LOW: { title: m.today_warning_disk_low, text: m.today_warning_disk_low_text },
  BACKUP_FAILING: { title: m.today_warning_backup, text: m.today_warning_backup_text },
  FILE_STORAGE_LOW: { title: m.today_warning_files, text: m.today_warning_files_text },
  DATABASE_OUTAGE: { title: m.today_warning_outage, text: m.today_warning_outage_text },
  MAIL_FAILING: { title: m.today_warning_mail, text: m.today_warning_mail_text },
  SMS_FAILING: { title: m.today_warning_sms, text: m.today_warning_sms_text },
  WECHAT_FAILING: { title: m.today_warning_wechat, text: m.today_warning_wechat_text },
  WECHAT_TEMPLATE_REFUSED: { title: m.routes_warning_template, text: m.routes_warning_template_text },
  PAYMENTS_FAILING: { title: m.today_warning_payments, text: m.today_warning_payments_text },
  TASK_FAILING: { title: m.today_warning_task, text: m.today_warning_task_text },
};

export function WarningRow({ item }: { item: Item<'warnings'> }): ReactNode {
  const { title, text } = WORDS[item.kind];
  return (
    <NeedRow
      who={[title(), item.subject].filter(Boolean).join(' · ')}
      what={
        <>
          {text()}
          <Text component="span" display="block" size="xs" c="dimmed">
            {[formatWhen(item), item.reason].filter(Boolean).join(' · ')}
          </Text>
        </>
      }
    />
  );
}

/** A warning about storage is measured on request, so it has no times. */
function formatWhen({ kind, since, lastAt }: Item<'warnings'>): string {
  if (kind === 'DISK_FULL' || kind === 'DISK_LOW' || kind === 'FILE_STORAGE_LOW') return '';
  const times = { since: formatDayTime(since), last: formatDayTime(lastAt) };
  return times.since === times.last ? times.last : m.today_warning_between(times);
}
