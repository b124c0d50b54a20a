import { useState, type ReactNode } from 'react';
import type { NoticeSwitches } from '../../../../contract/api.ts';
import { NOTICE_TOPICS, type NoticeKind, type NoticeTopic } from '../../../../contract/enums.ts';
import { m } from '../../../shared/messages.ts';
import { useApi, useParent } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Callout } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { FollowPrompt } from '../../ui/follow-prompt.tsx';
import { Menu, MenuRow } from '../../ui/menu.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Switch } from '../../ui/switch.tsx';
import { LOOKS } from './looks.ts';
import styles from './notices.module.css';

const TOPICS: Record<NoticeTopic, { label: () => string; looksLike: NoticeKind }> = {
  REMINDER: { label: m.notices_topic_reminder, looksLike: 'REMINDER' },
  COMMENT: { label: m.notices_topic_comment, looksLike: 'COMMENT' },
  CHANGE: { label: m.notices_topic_change, looksLike: 'CANCELLATION' },
  RECEIPT: { label: m.notices_topic_receipt, looksLike: 'RECEIPT' },
  LOW_CREDIT: { label: m.notices_topic_low_credit, looksLike: 'LOW_CREDIT' },
  HOLD: { label: m.notices_topic_hold, looksLike: 'HOLD' },
  CLOCK_CHANGE: { label: m.notices_topic_clock_change, looksLike: 'CLOCK_CHANGE' },
  ANNOUNCEMENT: { label: m.notices_topic_announcement, looksLike: 'ANNOUNCEMENT' },
  PROMOTION: { label: m.notices_topic_promotion, looksLike: 'PROMOTION' },
};

const CHANNELS = { WECHAT: m.notices_route_wechat, MAIL: m.notices_route_mail, SMS: m.notices_route_sms };

type Routes = NoticeSwitches['routes'][NoticeTopic];

export function NoticeSettingsScreen(): ReactNode {
  return (
    <Page title={m.notices_settings_title()} back>
      <Loaded query={useApi('GET /notice/switches', {})} skeleton={<Skeleton heights={[44, 506]} />}>
        {({ channel, wechat, topics, routes }) => (
          <>
            <FollowPrompt />
            {wechat === 'REFUSING' && <Callout tone="gold">{m.follow_refusing()}</Callout>}
            <Channel channel={channel} wechat={wechat} />
            <Menu>
              {NOTICE_TOPICS.map((topic) => (
                <TopicRow
                  key={topic}
                  topic={topic}
                  isOn={topics[topic]}
                  routes={routes[topic]}
                  hasChannel={channel !== 'NONE' || wechat === 'FOLLOWING'}
                />
              ))}
            </Menu>
            <Note className={styles.hint}>{m.notices_inbox_keeps_all()}</Note>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Channel({ channel, wechat }: Pick<NoticeSwitches, 'channel' | 'wechat'>): ReactNode {
  const parent = useParent().data;
  const email = parent?.email ?? '';
  const says =
    wechat === 'FOLLOWING'
      ? { MAIL: m.notices_by_wechat_or_mail({ email }), SMS: m.notices_by_wechat_or_sms(), NONE: m.notices_by_wechat() }
      : {
          MAIL: m.notices_by_mail({ email }),
          SMS: email ? m.notices_by_sms_no_mail() : m.notices_by_sms(),
          NONE: email ? m.notices_no_mail() : m.notices_no_address(),
        };
  return (
    <>
      <p className={styles.hint}>{says[channel]}</p>
      {wechat === 'UNLINKED' && (
        <ButtonLink to="/linkedAccounts" variant="tint">
          {m.notices_link_wechat()}
        </ButtonLink>
      )}
      {parent && !email && wechat !== 'FOLLOWING' && (
        <ButtonLink to="/security" variant="tint">
          {m.notices_add_email()}
        </ButtonLink>
      )}
    </>
  );
}

interface TopicProps {
  topic: NoticeTopic;
  isOn: boolean;
  routes: Routes;
  /** False if no message can leave the app. The page's first line says so, and the rows do not repeat it. */
  hasChannel: boolean;
}

/** Each row has its own request, so that a quick run of taps loses none. */
function TopicRow({ topic, isOn, routes, hasChannel }: TopicProps): ReactNode {
  const { label, looksLike } = TOPICS[topic];
  const save = useAction('PUT /notice/switches');
  const [wanted, setWanted] = useState(isOn);
  function change(checked: boolean): void {
    if (save.pending) return;
    setWanted(checked);
    save.run({ topics: { [topic]: checked } });
  }
  const checked = save.pending ? wanted : isOn;
  const where = hasChannel ? sayRoutes(checked ? routes : []) : undefined;
  const note = topic === 'PROMOTION' && !checked ? m.notices_route_none() : where;
  return (
    <MenuRow icon={LOOKS[looksLike].Icon} label={label()} note={note}>
      <Switch label={label()} checked={checked} onChange={change} />
    </MenuRow>
  );
}

function sayRoutes(routes: Routes): string {
  const outside = routes.flatMap((route) => (route === 'INBOX' ? [] : CHANNELS[route]())).join(' / ');
  if (!outside) return m.notices_route_inbox();
  return routes.includes('INBOX') ? m.notices_route_partly({ routes: outside }) : outside;
}
