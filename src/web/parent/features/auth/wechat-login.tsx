import { MessageCircle } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { School } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useStored } from '../../../shared/storage.ts';
import { useTask } from '../../../shared/use-action.ts';
import { isInWeChat } from '../../../shared/wechat.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { Switch } from '../../ui/switch.tsx';
import {
  forgetStaleVisit,
  mayLogInUnasked,
  readVisit,
  storeVisit,
  visitWeChat,
  type Visit,
} from '../../ui/wechat-visit.ts';
import styles from './auth.module.css';
import { useDestination } from './use-log-in.ts';

interface Props extends Pick<School, 'wechatLogin'> {
  /** Shown in place of the rest while the browser leaves for WeChat. */
  waiting: ReactNode;
  /** The login by code. */
  children: ReactNode;
}

export function WeChatLogin({ wechatLogin, waiting, children }: Props): ReactNode {
  const isLeaving = useAutomaticLogin(wechatLogin !== 'NONE');
  useEffect(forgetStaleVisit, []);
  useStored('wechatVisit');
  const visit = readVisit();
  const { ticket } = visit;
  if (isLeaving) return waiting;
  const isOffered = wechatLogin === 'SANDBOX' || (wechatLogin === 'WECHAT' && isInWeChat());
  const offer = isOffered && !ticket && <LoginButton isStandIn={wechatLogin === 'SANDBOX'} />;
  return (
    <>
      {ticket && <LinkChoice visit={visit} />}
      {isInWeChat() && offer}
      {children}
      {!isInWeChat() && offer}
    </>
  );
}

function useAutomaticLogin(isSetUp: boolean): boolean {
  const onward = useDestination();
  const [isLeaving, setIsLeaving] = useState(() => isSetUp && mayLogInUnasked());
  const hasBegun = useRef(false);
  useEffect(() => {
    if (!isLeaving || hasBegun.current) return;
    hasBegun.current = true;
    visitWeChat({ purpose: 'autoLogin', onward }).catch(() => {
      storeVisit({});
      setIsLeaving(false);
    });
  });
  return isLeaving;
}

function LoginButton({ isStandIn }: { isStandIn: boolean }): ReactNode {
  const onward = useDestination();
  const leaving = useTask(visitWeChat);
  return (
    <div className={styles.wechatOffer}>
      <Button variant="tint" busy={leaving.pending} onClick={() => leaving.run({ purpose: 'login', onward })}>
        <MessageCircle size={20} />
        {m.wechat_continue()}
      </Button>
      {isStandIn && <Note>{m.wechat_stand_in()}</Note>}
    </div>
  );
}

/** Linking is optional, since the phone may be a friend's or an advisor's. */
function LinkChoice({ visit }: { visit: Visit }): ReactNode {
  return (
    <Card className={styles.wechatChoice}>
      <div>
        <strong>{m.wechat_link_this()}</strong>
        <Note>{m.wechat_first_time()}</Note>
      </div>
      <Switch
        label={m.wechat_link_this()}
        checked={!visit.declinesLink}
        onChange={(wanted) => storeVisit({ ...visit, declinesLink: !wanted })}
      />
    </Card>
  );
}
