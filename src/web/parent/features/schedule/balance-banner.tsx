import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi, useParent } from '../../../shared/queries.ts';
import { storedParent } from '../../../shared/session.ts';
import { Callout } from '../../ui/alert.tsx';
import styles from './schedule.module.css';

/** An enrollment stays suspended after a top-up, so with credit in hand the banner leads to Restart. */
export function BalanceBanner(): ReactNode {
  const parent = useParent().data;
  const ranOut = useApi('GET /enrollment/existInsufficientSuspendedByParentId', { parentId: storedParent().id }).data;
  if (!ranOut || !parent) return null;
  return parent.balanceLessons - parent.heldLessons >= 1 ? (
    <Callout>
      {m.schedule_restart_banner()}
      <Link to="/enrollments" search={{ status: 'SUSPENDED' }} className={styles.bannerLink}>
        {m.schedule_restart_link()}
      </Link>
    </Callout>
  ) : (
    <Callout tone="gold">
      {m.schedule_balance_banner()}
      <Link to="/recharge" className={styles.bannerLink}>
        {m.add_funds()}
      </Link>
    </Callout>
  );
}
