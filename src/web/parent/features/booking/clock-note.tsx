import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useParent } from '../../../shared/queries.ts';
import { Note } from '../../ui/card.tsx';
import styles from './slots.module.css';

/** Says whose clock the times are on, and then how a change of clocks will move them. */
export function ClockNote({ when, changes = [] }: { when: string; changes?: string[] }): ReactNode {
  const city = useParent().data?.zoneName;
  return (
    <Note className={styles.clock}>
      <Clock size={16} />
      <span>{`${city ? m.zone_time({ city }) : m.slots_your_time()} · ${when}`}</span>
      {changes.map((change) => (
        <span key={change}>{change}</span>
      ))}
    </Note>
  );
}
