import type { ComponentProps, ReactNode } from 'react';
import styles from './tiles.module.css';

export function Tiles({ columns, children }: { columns: number; children: ReactNode }): ReactNode {
  return (
    <div className={styles.tiles} style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
      {children}
    </div>
  );
}

/** A radio or a checkbox with a short label: a day, a time, a name. */
export function Tile({ children, ...input }: ComponentProps<'input'> & { type: 'radio' | 'checkbox' }): ReactNode {
  return (
    <label className={styles.tile}>
      <input {...input} />
      <span>{children}</span>
    </label>
  );
}
