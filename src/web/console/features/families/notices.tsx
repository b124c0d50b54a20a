import type { ReactNode } from 'react';
import type { ToldNotice } from '../../../../contract/api.ts';
import { formatDateTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { useFamily } from './family.tsx';
import { PagedTable, TwoLines } from './paged-table.tsx';

const CHANNELS = { WECHAT: m.routes_channel_wechat, MAIL: m.routes_channel_mail, SMS: m.routes_channel_sms };

const STATES = {
  WAITING: { color: 'orange', label: m.routes_state_waiting },
  FAILED: { color: 'red', label: m.routes_state_failed },
  UNCONFIRMED: { color: 'orange', label: m.routes_state_unconfirmed },
  SWITCHED_OFF: { color: 'gray', label: m.routes_state_switched_off },
  INBOX_ONLY: { color: 'gray', label: m.routes_state_inbox_only },
};

const WECHAT_MISSES = {
  NOT_FOLLOWING: m.routes_miss_not_following,
  REFUSING: m.routes_miss_refusing,
  NO_TEMPLATE: m.routes_miss_no_template,
  TEMPLATE_REFUSED: m.routes_miss_template_refused,
  UNAVAILABLE: m.routes_miss_unavailable,
};

export function Notices(): ReactNode {
  return (
    <PagedTable
      call="POST /console/family/notice/list"
      request={{ familyId: useFamily().id }}
      label={m.routes_notices()}
      empty={m.families_nothing_yet()}
      columns={[
        { title: m.families_when(), cell: ({ createdDateTime }) => formatDateTime(createdDateTime) },
        { title: m.families_what(), cell: ({ title, text }) => <TwoLines note={text}>{title}</TwoLines> },
        { title: m.routes_told(), cell: (notice) => <Route notice={notice} /> },
        { title: m.routes_in_app(), cell: ({ read }) => (read ? m.routes_seen() : m.routes_unseen()) },
      ]}
    />
  );
}

function Route({ notice: { state, channel, wechatMiss, failure } }: { notice: ToldNotice }): ReactNode {
  const route = channel ? CHANNELS[channel] : undefined;
  const { color, label } =
    state === 'SENT' ? { color: 'green', label: route ?? m.routes_channel_unknown } : STATES[state];
  const trouble = state !== 'SENT' && [route?.(), failure].filter(Boolean).join(' · ');
  return (
    <TwoLines note={[wechatMiss && WECHAT_MISSES[wechatMiss](), trouble].filter(Boolean).join('\n')}>
      <StatusBadge color={color}>{label()}</StatusBadge>
    </TwoLines>
  );
}
