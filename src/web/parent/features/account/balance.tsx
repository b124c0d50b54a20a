import type { ReactNode } from 'react';
import type { Parent } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { CoverageLine } from './coverage.tsx';
import styles from './me.module.css';

export function BalanceCard({ parent }: { parent: Parent }): ReactNode {
  return (
    <div className={styles.balance}>
      <dl>
        <div className={styles.left}>
          <dt>{m.me_balance()}</dt>
          <dd>
            {parent.balanceLessons}{' '}
            {parent.heldLessons > 0 && <small>{m.me_held({ count: parent.heldLessons })}</small>}
            {parent.frozenLessons > 0 && <small>{m.me_frozen({ count: parent.frozenLessons })}</small>}
          </dd>
        </div>
        <div className={styles.total}>
          <dt>{m.me_total_recharged()}</dt>
          <dd>{parent.totalRechargeLessons}</dd>
        </div>
        <div className={styles.total}>
          <dt>{m.me_total_consumed()}</dt>
          <dd>{parent.totalConsumeLessons}</dd>
        </div>
      </dl>
      <CoverageLine />
      <ButtonLink to="/recharge" size="small" className={styles.topUp}>
        {m.me_top_up()}
      </ButtonLink>
    </div>
  );
}
