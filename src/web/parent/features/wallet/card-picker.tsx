import type { ReactNode } from 'react';
import type { RechargeCard } from '../../../../contract/api.ts';
import { priceOf } from '../../../../contract/card-price.ts';
import { m } from '../../../shared/messages.ts';
import { UNIT_LABELS } from '../../../shared/money-labels.ts';
import { formatMoney } from '../../../shared/money.ts';
import { Radio } from '../../ui/choices.tsx';
import { Tag } from '../../ui/tag.tsx';
import styles from './card-picker.module.css';

interface Props {
  cards: RechargeCard[];
  chosen: RechargeCard | undefined;
  onChoose: (card: RechargeCard) => void;
}

export function CardPicker({ cards, chosen, onChoose }: Props): ReactNode {
  if (cards.length === 0) return null;
  return (
    <div role="radiogroup" aria-label={m.wallet_cards()} className={styles.cards}>
      {cards.map((card) => (
        <Radio key={card.id} card name="card" checked={card.id === chosen?.id} onChange={() => onChoose(card)}>
          <CardTerms card={card} />
        </Radio>
      ))}
    </div>
  );
}

function CardTerms({ card }: { card: RechargeCard }): ReactNode {
  const { lessons, award, price, currency } = card;
  const money = (amount: number): string => formatMoney(amount, currency);
  const discount = price - priceOf(card);
  return (
    <span className={styles.terms}>
      <strong>{award > 0 ? m.wallet_card_lessons({ lessons, award }) : m.lessons({ count: lessons })}</strong>
      <span className={styles.ribbon}>
        {card.recommended && <Tag tone="gold">{m.wallet_best_choice()}</Tag>}
        {card.hot && <Tag tone="danger">{m.wallet_hot()}</Tag>}
      </span>
      <strong className={styles.cost}>{money(priceOf(card))}</strong>
      <span className={styles.quiet} data-alone={discount <= 0}>
        {m.wallet_card_rate({ unit: UNIT_LABELS[card.unit](), price: money(card.lessonPrice) })}
      </span>
      {discount > 0 && (
        <s className={styles.former}>
          <span className="visually-hidden">{m.wallet_former_price()} </span>
          {money(price)}
        </s>
      )}
      {card.totalValue > priceOf(card) && (
        <span className={styles.offer}>
          {award > 0 && <strong>{m.wallet_giving({ lessons, award })}</strong>}
          {discount > 0 && <strong>{m.wallet_discount({ amount: money(discount) })}</strong>}
          {/* When the total value is the regular price, the struck-out price has already shown it. */}
          {card.totalValue > price && <span>{m.wallet_total_value({ amount: money(card.totalValue) })}</span>}
        </span>
      )}
    </span>
  );
}
