import { Link2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { Parent } from '../../../../contract/api.ts';
import { api } from '../../../shared/api.ts';
import { mobileLabel } from '../../../shared/labels.ts';
import { m } from '../../../shared/messages.ts';
import { useApi, useParent, useSchool } from '../../../shared/queries.ts';
import { Alert, Callout } from '../../ui/alert.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { Menu, MenuLink } from '../../ui/menu.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './auth.module.css';
import { CodeForm } from './code-form.tsx';
import type { Channel } from './code-requests.ts';
import { PairedDevices } from './paired-devices.tsx';
import { emailProof, mobileProof, type Proof } from './proof.ts';

const UPDATES = {
  email: {
    title: m.auth_email,
    current: (parent: Parent) => parent.email,
    label: m.security_update_email,
    submit: (proof: Proof) => api('PUT /parent/updateEmail', emailProof(proof)),
    success: m.security_email_updated,
    off: m.security_email_off,
  },
  mobile: {
    title: m.auth_mobile,
    current: mobileLabel,
    label: m.security_update_mobile,
    submit: (proof: Proof) => api('PUT /parent/updateMobile', mobileProof(proof)),
    success: m.security_mobile_updated,
    off: m.security_mobile_off,
  },
};

export function SecurityScreen(): ReactNode {
  const school = useSchool();
  const skeleton = <Skeleton heights={[372, 372]} />;
  return (
    <Page title={m.security_title()} back="/me">
      <Menu>
        <MenuLink to="/linkedAccounts" icon={Link2} label={m.linked_title()} />
      </Menu>
      <PairedDevices />
      <Callout>{m.security_consequence()}</Callout>
      <WeChatWarning />
      <Loaded query={useParent()} skeleton={skeleton}>
        {(parent) => (
          <Loaded query={school} skeleton={skeleton}>
            {({ channels }) => (
              <>
                <UpdateCard parent={parent} channel="email" open={channels.email} />
                <UpdateCard parent={parent} channel="mobile" open={channels.mobile} />
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

/** Warns that changing an address unlinks WeChat, and says so afterwards if it did. */
function WeChatWarning(): ReactNode {
  const link = useApi('GET /parent/wechat', {}, { meta: { quiet: true } }).data;
  const isLinked = Boolean(link?.linkedDateTime);
  const [wasLinked, setWasLinked] = useState(false);
  if (isLinked && !wasLinked) setWasLinked(true);
  if (isLinked) return <Callout tone="gold">{m.wechat_change_unlinks()}</Callout>;
  return <Alert message={wasLinked ? m.wechat_change_unlinked() : undefined} />;
}

function UpdateCard({ parent, channel, open }: { parent: Parent; channel: Channel; open: boolean }): ReactNode {
  const titleId = useId();
  const { title, current, label, submit, success, off } = UPDATES[channel];
  const address = current(parent);
  return (
    <Card role="region" aria-labelledby={titleId} className={styles.card}>
      <div>
        <h2 id={titleId}>{title()}</h2>
        <Note>{address ? m.security_current({ address }) : m.linked_none()}</Note>
      </div>
      {open ? (
        <CodeForm
          purpose="update"
          channel={channel}
          region={parent.region}
          submitLabel={label()}
          submit={submit}
          success={success}
        />
      ) : (
        <Callout tone="neutral">{off()}</Callout>
      )}
    </Card>
  );
}
