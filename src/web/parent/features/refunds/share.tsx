import type { ReactNode } from 'react';
import type { RefundShare } from '../../../../contract/api.ts';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { Note } from '../../ui/card.tsx';
import styles from './refunds.module.css';

/** One purchase's line, with the sum behind it. */
export function Share({ share, children }: { share: RefundShare; children?: ReactNode }): ReactNode {
  const { currency, lessons, lapsingLessons, paid, paidLessons } = share;
  const bought = m.refund_bought({
    date: formatDate(share.boughtDateTime),
    count: paidLessons,
    amount: formatMoney(paid, currency),
  });
  return (
    <li>
      <div className={styles.line}>
        <strong>
          {m.refund_times({ lessons: m.lessons({ count: lessons }), price: formatMoney(paid / paidLessons, currency) })}
        </strong>
        <strong>{formatMoney(share.amount, currency)}</strong>
      </div>
      <Note>{bought}</Note>
      {lapsingLessons > 0 && <Note>{m.refund_lapsing({ lessons: m.lessons({ count: lapsingLessons }) })}</Note>}
      {children}
    </li>
  );
}
