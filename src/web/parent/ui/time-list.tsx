import type { ReactNode } from 'react';
import styles from './time-list.module.css';

/** A line wraps between times, never inside one. */
export function TimeList({ times }: { times: string[] }): ReactNode {
  return (
    <span className={styles.times}>
      {times.map((time) => (
        <span key={time}>{time} </span>
      ))}
    </span>
  );
}
