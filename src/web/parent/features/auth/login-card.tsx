import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { School } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { Callout } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { TabPanel, Tabs } from '../../ui/tabs.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import styles from './auth.module.css';
import { CodeForm } from './code-form.tsx';
import { readCodeRequest, type Channel } from './code-requests.ts';
import { useLogIn } from './use-log-in.ts';

const CHANNELS = {
  mobile: { tab: m.auth_with_mobile, off: m.auth_mobile_off, use: m.auth_use_mobile, other: 'email' },
  email: { tab: m.auth_with_email, off: m.auth_email_off, use: m.auth_use_email, other: 'mobile' },
} as const;
const ORDER: Channel[] = ['mobile', 'email'];

export function LoginCard({ channels }: Pick<School, 'channels'>): ReactNode {
  const logIn = useLogIn();
  const [chosen, choose] = useUrlState('tab', ORDER);
  const [opening] = useState(() => openingChannel(channels));
  const channel = chosen ?? opening;
  const { off, other } = CHANNELS[channel];
  const tabs = ORDER.map((value) => ({ value, label: CHANNELS[value].tab() }));

  return (
    <Card className={styles.card}>
      <Tabs id="login" label={m.auth_ways()} variant="segmented" tabs={tabs} value={channel} onChange={choose} />
      <TabPanel id="login" value={channel}>
        {channels[channel] ? (
          <>
            <CodeForm key={channel} purpose="login" channel={channel} submitLabel={m.log_in()} submit={logIn} />
            <div className={styles.smallPrint}>
              <Note>{m.auth_first_time()}</Note>
              <Link to="/terms">{m.auth_read_terms()}</Link>
              <Link to="/privacy">{m.auth_read_privacy()}</Link>
            </div>
          </>
        ) : (
          <>
            <Callout tone="gold">{off()}</Callout>
            {channels[other] ? (
              <Button onClick={() => choose(other)}>{CHANNELS[other].use()}</Button>
            ) : (
              <ButtonLink to="/support">{m.auth_ask_school()}</ButtonLink>
            )}
          </>
        )}
      </TabPanel>
    </Card>
  );
}

/** The tab whose code is on its way, else the first that works. */
function openingChannel(channels: School['channels']): Channel {
  const working = ORDER.filter((channel) => channels[channel]);
  return working.find((channel) => readCodeRequest(`login-${channel}`)) ?? working[0] ?? 'mobile';
}
