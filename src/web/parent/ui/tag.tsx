import type { ReactNode } from 'react';
import styles from './tag.module.css';

export type Tone = 'neutral' | 'brand' | 'good' | 'gold' | 'danger';

export function Tag({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={styles.tag} data-tone={tone}>
      {children}
    </span>
  );
}
