import { useState, type ReactNode } from 'react';
import handshake from '../../../../../assets/art/handshake.svg';
import type { RefundQuote } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatTotals } from '../../../shared/money.ts';
import { Alert, Callout } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { PreviewSheet } from '../../ui/preview/preview-sheet.tsx';
import { usePreviewed, type Question } from '../../ui/preview/use-previewed.ts';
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
  const [refusal, setRefusal] = useState<string>();
  const ask = usePreviewed('POST /refund', {
    alwaysAsk: true,
    success: m.refund_asked,
    onRefusal({ message }) {
      setRefusal(message);
      return true;
    },
  });

  function openSheet(): void {
    setRefusal(undefined);
    void ask.run({}, { preview: quote });
  }

  return (
    <>
      <Alert message={refusal} />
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
          <Button aria-haspopup="dialog" busy={ask.pending} onClick={openSheet}>
            {m.refund_ask()}
          </Button>
        </div>
      )}
      {ask.question && <RefundSheet question={ask.question} />}
    </>
  );
}

function RefundSheet({ question }: { question: Question<'POST /refund'> }): ReactNode {
  const { totals, parts } = question.preview;
  const lapsing = parts.reduce((sum, part) => sum + Math.round(part.lapsingLessons * 100), 0) / 100;
  return (
    <PreviewSheet
      question={question}
      title={m.refund_ask_title({ amount: formatTotals(totals) })}
      confirm={m.refund_ask_confirm()}
      anyway={null}
      onConfirm={() => question.confirm({ totals })}
      terms={
        <Callout tone="gold">
          {m.refund_ask_frozen()} {lapsing > 0 && m.refund_lapsing({ lessons: m.lessons({ count: lapsing }) })}
        </Callout>
      }
    />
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
