import type { ReactNode } from 'react';
import star from '../../../../../../assets/art/star.svg';
import { Art } from '../../../../parent/ui/pictures.tsx';
import { m } from '../../../../shared/messages.ts';
import styles from './stars.module.css';

const MOST_DRAWN = 10;

/** A child's stars, as pictures that she can count before she can read. */
export function Stars({ count }: { count: number }): ReactNode {
  return (
    <div className={styles.stars}>
      <div className={styles.row} data-empty={count === 0}>
        {Array.from({ length: Math.min(Math.max(count, 1), MOST_DRAWN) }, (_, index) => (
          <Art key={index} src={star} size={36} />
        ))}
      </div>
      <p>{m.classroom_stars_today({ count })}</p>
    </div>
  );
}
