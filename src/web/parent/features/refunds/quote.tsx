import { useState, type ReactNode } from 'react';
import handshake from '../../../../../assets/art/handshake.svg';
import type { Money, RefundQuote } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatTotals } from '../../../shared/money.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Alert, Callout } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { ConfirmSheet } from '../../ui/sheet.tsx';
import { Empty } from '../../ui/states.tsx';
import styles from './refunds.module.css';
import { Share } from './share.tsx';

const LEFT_OUT = {
  HELD: m.refund_out_held,
  NO_PRICE: m.refund_out_no_price,
  REVERSED: m.refund_out_reversed,
  GIFT: m.refund_out_gift,
};

/** `brief` where earlier refunds stand below, so that an empty quote does not push them out of sight. */
export function Quote({ quote, brief }: { quote: RefundQuote; brief: boolean }): ReactNode {
  // As they stood when she tapped: a quote fetched again must not change what she is agreeing to.
  const [confirming, setConfirming] = useState<Money[]>();
  const ask = useAction('POST /refund', {
    inline: true,
    success: m.refund_asked,
    onSuccess: () => setConfirming(undefined),
    onRefusal() {
      setConfirming(undefined);
      return true;
    },
  });
  const lapsing = quote.parts.reduce((sum, part) => sum + Math.round(part.lapsingLessons * 100), 0) / 100;

  return (
    <>
      <Alert message={ask.refusal} />
      {quote.totals.length > 0 ? (
        <Card className={styles.card}>
          <div>
            <h2 className={styles.label}>{m.refund_you_get()}</h2>
            <p className={styles.total}>{formatTotals(quote.totals)}</p>
            <Note>{m.refund_rule()}</Note>
          </div>
          <ul className={styles.shares}>
            {quote.parts.map((part) => (
              <Share key={part.rechargeId} share={part} />
            ))}
          </ul>
        </Card>
      ) : brief ? (
        <Callout tone="neutral">{m.refund_nothing()}</Callout>
      ) : (
        <Empty art={handshake} title={m.refund_nothing()} text={m.refund_rule()} />
      )}
      <Withdrawn lessons={quote.withdrawn} />
      <LeftOut leftOut={quote.leftOut} />
      {quote.totals.length > 0 && (
        <div className={styles.ask}>
          <Button aria-haspopup="dialog" onClick={() => setConfirming(quote.totals)}>
            {m.refund_ask()}
          </Button>
        </div>
      )}
      {confirming && (
        <ConfirmSheet
          title={m.refund_ask_title({ amount: formatTotals(confirming) })}
          confirm={m.refund_ask_confirm()}
          busy={ask.pending}
          onConfirm={() => ask.run({ totals: confirming })}
          onClose={() => setConfirming(undefined)}
        >
          <p>{m.refund_ask_frozen()}</p>
          {quote.withdrawn.length > 0 && (
            <Callout tone="gold">
              {m.refund_ask_withdrawn({ lessons: m.lessons({ count: quote.withdrawn.length }) })}
            </Callout>
          )}
          {lapsing > 0 && <Note>{m.refund_lapsing({ lessons: m.lessons({ count: lapsing }) })}</Note>}
        </ConfirmSheet>
      )}
    </>
  );
}

function Withdrawn({ lessons }: { lessons: RefundQuote['withdrawn'] }): ReactNode {
  if (lessons.length === 0) return null;
  return (
    <Card className={styles.card}>
      <div>
        <h2 className={styles.label}>{m.refund_withdrawn_title()}</h2>
        <Note>{m.refund_withdrawn_text()}</Note>
      </div>
      <ul className={styles.lines}>
        {lessons.map(({ id, studentNickname, startDateTime }) => (
          <li key={id} className={styles.line}>
            <span>{studentNickname}</span>
            <strong>{formatDayTime(startDateTime)}</strong>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function LeftOut({ leftOut }: Pick<RefundQuote, 'leftOut'>): ReactNode {
  if (leftOut.length === 0) return null;
  return (
    <Card className={styles.card}>
      <h2 className={styles.label}>{m.refund_out_title()}</h2>
      <ul className={styles.lines}>
        {leftOut.map(({ reason, lessons }) => (
          <li key={reason}>
            <strong>{m.lessons({ count: lessons })}</strong>
            <Note>{LEFT_OUT[reason]()}</Note>
          </li>
        ))}
      </ul>
    </Card>
  );
}
