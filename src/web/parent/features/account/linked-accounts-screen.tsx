import { Mail, Smartphone, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { mobileLabel } from '../../../shared/labels.ts';
import { m } from '../../../shared/messages.ts';
import { useParent } from '../../../shared/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { useBackTo } from '../../ui/use-back.ts';
import styles from './linked-accounts.module.css';

export function LinkedAccountsScreen(): ReactNode {
  const goBackTo = useBackTo();
  return (
    <Page
      title={m.linked_title()}
      back="/security"
      bottom={<Button onClick={() => goBackTo('/security')}>{m.linked_change()}</Button>}
    >
      <Note>{m.linked_lead()}</Note>
      <Loaded query={useParent()} skeleton={<Skeleton heights={[80, 80]} />}>
        {(parent) => (
          <>
            <Account icon={Mail} name={m.auth_email()} address={parent.email} />
            <Account icon={Smartphone} name={m.auth_mobile()} address={mobileLabel(parent)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Account({ icon: Icon, name, address }: { icon: LucideIcon; name: string; address: string | null }): ReactNode {
  return (
    <Card role="group" aria-label={name} className={styles.account}>
      <span className={styles.icon}>
        <Icon size={22} />
      </span>
      <div>
        <h2>
          {name} {address && <Tag tone="good">{m.linked_verified()}</Tag>}
        </h2>
        <Note>{address ?? m.linked_none()}</Note>
      </div>
    </Card>
  );
}
