import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import styles from './stars.module.css';

/** Out of five, halves included. */
export function Stars({ value, size = 16 }: { value: number; size?: number }): ReactNode {
  const five = [1, 2, 3, 4, 5].map((star) => <Star key={star} size={size} />);
  return (
    <span className={styles.stars} role="img" aria-label={m.stars_of_five({ count: value })}>
      {five}
      <span className={styles.earned} style={{ width: `${value * 20}%` }}>
        {five}
      </span>
    </span>
  );
}
