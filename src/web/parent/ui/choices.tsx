import { Check } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './choices.module.css';

/** One row of a picker that acts on the tap. */
export function Option({
  selected,
  children,
  ...button
}: ComponentProps<'button'> & { selected?: boolean }): ReactNode {
  return (
    <button type="button" className={styles.option} aria-pressed={selected} {...button}>
      <span className={styles.text}>{children}</span>
      {selected && <Check size={20} />}
    </button>
  );
}

/** One row of a picker that is confirmed afterwards. `card` draws it as a card of its own. */
export function Radio({ card, children, ...input }: ComponentProps<'input'> & { card?: boolean }): ReactNode {
  return (
    <label className={styles.radio} data-card={card}>
      <input type="radio" {...input} />
      <span className={styles.frame} />
      <span className={styles.text}>{children}</span>
    </label>
  );
}
