import type { ReactNode } from 'react';
import type { RefundShare } from '../../../../contract/api.ts';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { Note } from '../../ui/card.tsx';
import styles from './refunds.module.css';

/** One purchase's line. It names no price for one lesson, which once rounded would not multiply to the total. */
export function Share({ share, children }: { share: RefundShare; children?: ReactNode }): ReactNode {
  const { currency, lessons, lapsingLessons, paid, paidLessons } = share;
  return (
    <li>
      <div className={styles.line}>
        <strong>{m.refund_share_count({ count: lessons, bought: m.lessons({ count: paidLessons }) })}</strong>
        <strong>{formatMoney(share.amount, currency)}</strong>
      </div>
      <Note>
        {m.refund_bought_for({ date: formatDate(share.boughtDateTime), amount: formatMoney(paid, currency) })}
      </Note>
      {lapsingLessons > 0 && <Note>{m.refund_lapsing({ lessons: m.lessons({ count: lapsingLessons }) })}</Note>}
      {children}
    </li>
  );
}
