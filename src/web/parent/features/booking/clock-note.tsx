import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useParent } from '../../../shared/queries.ts';
import { Note } from '../../ui/card.tsx';
import styles from './slots.module.css';

/** Says whose clock the times are on. */
export function ClockNote({ children }: { children: string }): ReactNode {
  const city = useParent().data?.zoneName;
  return (
    <Note className={styles.clock}>
      <Globe size={16} />
      {city ? m.zone_time({ city }) : m.slots_your_time()} · {children}
    </Note>
  );
}
