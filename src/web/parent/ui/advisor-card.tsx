import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { mediaUrl } from '../../shared/api.ts';
import { m } from '../../shared/messages.ts';
import { useSchool } from '../../shared/queries.ts';
import { isInWeChat } from '../../shared/wechat.ts';
import styles from './advisor-card.module.css';
import { Callout } from './alert.tsx';
import { Card, Note } from './card.tsx';
import { CopyField } from './copy-field.tsx';
import { Loaded, Skeleton } from './states.tsx';

export function AdvisorCard(): ReactNode {
  return (
    <Loaded query={useSchool()} skeleton={<Skeleton heights={[340, 70, 70]} />}>
      {({ advisor: { name, qrCode, email, phone, viaSchool } }) => (
        <>
          {(qrCode || name) && (
            <Card className={styles.card}>
              <Note>{m.advisor_role()}</Note>
              {name && <h2>{name}</h2>}
              {viaSchool && (qrCode ?? email ?? phone) && <Note>{m.advisor_via_school()}</Note>}
              {qrCode && (
                <>
                  {/* A real image with a real URL: WeChat's long press reads nothing else. */}
                  <img src={mediaUrl(qrCode)} width={208} height={208} alt={m.advisor_qr()} />
                  <Note>{isInWeChat() ? m.advisor_long_press() : m.advisor_scan()}</Note>
                </>
              )}
            </Card>
          )}
          {email && <CopyField label={m.advisor_email()} text={email} href={`mailto:${email}`} />}
          {phone && <CopyField label={m.advisor_phone()} text={phone} href={`tel:${phone.replace(/[^\d+]/g, '')}`} />}
          {!qrCode && !email && !phone && (
            <Callout>
              {name ? m.advisor_no_contact() : m.advisor_missing()} <Link to="/feedback">{m.footer_feedback()}</Link>
            </Callout>
          )}
        </>
      )}
    </Loaded>
  );
}
