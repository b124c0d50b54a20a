import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Quote } from './quote.tsx';
import { RefundRecord } from './refund-record.tsx';
import styles from './refunds.module.css';

export function RefundsScreen(): ReactNode {
  const quote = useApi('GET /refund/quote', {});
  const skeleton = <Skeleton heights={[240, 120]} />;
  return (
    <Page title={m.refund_title()} back="/me">
      <Loaded query={useApi('GET /refund/findAll', {})} skeleton={skeleton}>
        {(refunds) => {
          const open = refunds.filter(({ status }) => status === 'ASKED' || status === 'APPROVED');
          const closed = refunds.filter((refund) => !open.includes(refund));
          return (
            <>
              {open.map((refund) => (
                <RefundRecord key={refund.id} refund={refund} />
              ))}
              {!open.some(({ status }) => status === 'ASKED') && (
                <Loaded query={quote} skeleton={skeleton}>
                  {(data) =>
                    (open.length === 0 || data.totals.length > 0) && <Quote quote={data} brief={closed.length > 0} />
                  }
                </Loaded>
              )}
              {closed.length > 0 && <h2 className={styles.heading}>{m.refund_earlier()}</h2>}
              {closed.map((refund) => (
                <RefundRecord key={refund.id} refund={refund} />
              ))}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
