import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './disclosure.module.css';

/** A row of a `Menu` that opens to show a paragraph. */
export function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.disclosure}>
      <summary>
        {title}
        <ChevronDown size={18} />
      </summary>
      <p>{children}</p>
    </details>
  );
}
