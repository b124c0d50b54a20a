import type { ReactNode } from 'react';
import { Art } from '../../ui/pictures.tsx';
import styles from './lead.module.css';

/** A picture and a one-line summary at the top of a page. */
export function Lead({ art, children }: { art: string; children: string }): ReactNode {
  return (
    <div className={styles.lead}>
      <Art src={art} size={48} />
      <p>{children}</p>
    </div>
  );
}
