import { BellRing } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { mediaUrl } from '../../shared/api.ts';
import { m } from '../../shared/messages.ts';
import { useApi, useSchool } from '../../shared/queries.ts';
import { queryClient } from '../../shared/query-client.ts';
import { useLoggedIn } from '../../shared/session.ts';
import { toast } from '../../shared/toasts.ts';
import { useAction } from '../../shared/use-action.ts';
import { isInWeChat } from '../../shared/wechat.ts';
import styles from './advisor-card.module.css';
import { Button } from './button.tsx';
import { Note } from './card.tsx';
import { NoticeButton } from './notice-bar.tsx';
import { Sheet } from './sheet.tsx';

/** Shown to a linked parent who does not follow the school's account. Coming back to the page asks WeChat again. */
export function FollowPrompt(): ReactNode {
  const { data } = useApi('GET /notice/wechat', {}, { enabled: useLoggedIn(), staleTime: 0, meta: { quiet: true } });
  const [isOpen, setOpen] = useState(false);
  const reach = data?.reach;

  // WeChat's answer may have changed the routes that her settings show.
  useEffect(() => {
    if (reach === 'FOLLOWING' || reach === 'NOT_FOLLOWING')
      void queryClient.invalidateQueries({ queryKey: ['GET /notice/switches'] });
  }, [reach]);

  if (data?.reach !== 'NOT_FOLLOWING') return null;
  return (
    <>
      <NoticeButton tone="good" picture={<BellRing size={24} strokeWidth={1.75} />} onClick={() => setOpen(true)}>
        {m.follow_bar()}
      </NoticeButton>
      {isOpen && <FollowSheet qrCode={data.qrCode} onClose={() => setOpen(false)} />}
    </>
  );
}

function FollowSheet({ qrCode, onClose }: { qrCode: string | null; onClose: () => void }): ReactNode {
  const isDemo = useSchool().data?.demo;
  const check = useAction('GET /notice/wechat', {
    onSuccess({ reach }) {
      if (reach === 'FOLLOWING') toast(m.follow_done());
      else toast(m.follow_not_yet(), 'danger');
    },
  });
  const howToScan = isInWeChat() ? m.follow_long_press() : m.follow_scan();
  return (
    <Sheet
      title={m.follow_title()}
      onClose={onClose}
      bottom={
        <Button busy={check.pending} onClick={() => check.run({})}>
          {m.follow_check()}
        </Button>
      }
    >
      <div className={styles.card}>
        <p>{m.follow_why()}</p>
        {qrCode && <img src={mediaUrl(qrCode)} width={208} height={208} alt={m.follow_qr()} />}
        <Note>{qrCode ? howToScan : m.follow_search()}</Note>
      </div>
      {isDemo && <StandInScan />}
    </Sheet>
  );
}

/** Simulates scanning the demo's QR code. It is absent if the demo has a real service account. */
function StandInScan(): ReactNode {
  const chat = useApi('GET /demo/wechatChat', {}, { meta: { quiet: true } }).data;
  const follow = useAction('PUT /demo/wechatChat', { success: m.follow_demo_done });
  if (chat?.reach !== 'NOT_FOLLOWING') return null;
  return (
    <Button variant="tint" busy={follow.pending} onClick={() => follow.run({ follows: true })}>
      {m.follow_demo()}
    </Button>
  );
}
