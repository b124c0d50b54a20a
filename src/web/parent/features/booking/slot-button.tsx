import { useRef, type MouseEvent, type ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { DOUBLE_TAP_MS } from '../../ui/double-tap.ts';
import type { SlotFace } from './slot-faces.ts';
import styles from './slots.module.css';

interface Props {
  time: string;
  face: SlotFace;
  /** A third line, where the cell is wide enough. */
  note?: string;
  /** True while a tap on this slot waits for the server's answer. */
  busy: boolean;
  onTap: () => void;
}

export function SlotButton({ time, face: { look, label, disabled }, note, busy, onTap }: Props): ReactNode {
  const lastTap = useRef(-Infinity);

  /** The second tap of a double tap would undo the first. A click from the keyboard has no count, and always acts. */
  function tapOnce({ timeStamp, detail }: MouseEvent): void {
    const isSecond = detail > 0 && timeStamp - lastTap.current < DOUBLE_TAP_MS;
    lastTap.current = timeStamp;
    if (!isSecond) onTap();
  }

  return (
    <button
      type="button"
      className={styles.slot}
      data-look={look}
      aria-pressed={look === 'booked' || look === 'continued'}
      aria-busy={busy || undefined}
      disabled={disabled}
      onClick={tapOnce}
    >
      {/* A free time needs no label on screen, so the exceptions stand out. */}
      <strong>{time}</strong> <span className={look === 'available' ? 'visually-hidden' : styles.label}>{label}</span>
      {note && <span className={styles.label}> {note}</span>}
      {look === 'sibling' && <span className="visually-hidden"> {m.slot_available()}</span>}
    </button>
  );
}
