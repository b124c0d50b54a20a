import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import styles from './slots.module.css';

const LABELS = {
  available: m.slot_available,
  booked: m.slot_booked,
  continued: m.slot_continued,
  taken: m.slot_taken,
  full: m.slot_full,
  unavailable: m.slot_unavailable,
};

export type SlotLook = keyof typeof LABELS;

interface Props {
  time: string;
  look: SlotLook;
  /** The enrollment's times cannot change. */
  locked: boolean;
  onTap: () => void;
}

export function SlotButton({ time, look, locked, onTap }: Props): ReactNode {
  const own = look === 'booked' || look === 'continued';
  const shown = locked && look === 'available' ? 'unavailable' : look;
  return (
    <button
      type="button"
      className={styles.slot}
      data-look={shown}
      aria-pressed={own}
      disabled={locked || !(own || look === 'available')}
      onClick={onTap}
    >
      <strong>{time}</strong>{' '}
      <span>
        {look === 'booked' && <Check size={13} strokeWidth={3} />}
        {LABELS[shown]()}
      </span>
    </button>
  );
}
