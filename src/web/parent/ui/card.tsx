import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';
import styles from './card.module.css';
import { classNames } from './class-names.ts';

export function Card({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classNames(styles.card, className)} {...rest} />;
}

export const CardLink = createLink(function CardAnchor({ className, ...rest }: ComponentProps<'a'>): ReactNode {
  return <a className={classNames(styles.card, styles.link, className)} {...rest} />;
});

/** Label and value pairs. A pair with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Small, quiet text. */
export function Note({ className, ...rest }: ComponentProps<'p'>): ReactNode {
  return <p className={classNames(styles.note, className)} {...rest} />;
}
