import type { ReactNode } from 'react';
import type { SandboxChat } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Facts, Note } from '../../ui/card.tsx';
import styles from './demo-sheet.module.css';

/** The same interval at which the server sends its outbox. */
const POLL_MS = 2000;

const TITLES = {
  REMINDER: m.demo_chat_reminder,
  CHANGE: m.demo_chat_change,
  REPORT: m.demo_chat_report,
  PAYMENT: m.demo_chat_payment,
  BALANCE: m.demo_chat_balance,
  COUPON: m.demo_chat_coupon,
  ANNOUNCEMENT: m.demo_chat_announcement,
};

/** Simulates the parent's chat with the school's WeChat account. */
export function WeChatChat(): ReactNode {
  const chat = useApi(
    'GET /demo/wechatChat',
    {},
    {
      staleTime: 0,
      refetchInterval: ({ state }) => state.data?.reach === 'FOLLOWING' && POLL_MS,
      meta: { quiet: true },
    },
  ).data;
  const follow = useAction('PUT /demo/wechatChat');
  if (!chat || chat.reach === 'OFF') return null;

  const follows = chat.reach === 'FOLLOWING';
  return (
    <section className={styles.section} aria-label={m.demo_chat()}>
      <h3>{m.demo_chat()}</h3>
      {chat.reach === 'UNLINKED' ? (
        <Note>{m.demo_chat_unlinked()}</Note>
      ) : (
        <>
          <Note>{follows ? m.demo_chat_following() : m.demo_chat_not_following()}</Note>
          <div className={styles.messages}>
            {chat.messages.map((message) => (
              <Message key={message.id} message={message} />
            ))}
          </div>
          <Button variant="tint" size="small" busy={follow.pending} onClick={() => follow.run({ follows: !follows })}>
            {follows ? m.demo_chat_unfollow() : m.demo_chat_follow()}
          </Button>
        </>
      )}
    </section>
  );
}

/** A tap loads its screen afresh, as one in WeChat does. */
function Message({ message }: { message: SandboxChat['messages'][number] }): ReactNode {
  return (
    <a href={message.link} className={styles.message}>
      <header>
        <strong>{TITLES[message.purpose]()}</strong>
        <Note>{formatDayTime(message.sentDateTime)}</Note>
      </header>
      <Facts facts={message.lines.map(({ label, value }) => [label, value])} />
    </a>
  );
}
