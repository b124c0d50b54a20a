import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { SlotNotes } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { SlotCaption } from './slot-notes.tsx';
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
  notes: SlotNotes;
  /** The enrollment's times cannot change. */
  locked: boolean;
  onTap: () => void;
}

export function SlotButton({ time, look, notes, locked, onTap }: Props): ReactNode {
  const captionId = useId();
  const own = look === 'booked' || look === 'continued';
  const shown = locked && look === 'available' ? 'unavailable' : look;
  const isNoted = (shown === 'available' || shown === 'booked') && Boolean(notes.siblings ?? notes.clockChange);
  return (
    <div>
      {' '}
      <button
        type="button"
        className={styles.slot}
        data-look={shown}
        data-sibling={isNoted && Boolean(notes.siblings)}
        aria-describedby={isNoted ? captionId : undefined}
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
      {isNoted && <SlotCaption id={captionId} notes={notes} />}
    </div>
  );
}
