import { ChevronLeft, ChevronRight, StickyNote } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { BLANK_PAGE } from '../../../../../contract/classroom/protocol.ts';
import { m } from '../../../../shared/messages.ts';
import { useStore } from '../../../../shared/store.ts';
import { RoundButton } from '../round-button.tsx';
import type { RoomState, Session } from '../session/session.ts';
import styles from './board.module.css';

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** Which page this is, and for the teacher, the ways to turn it. */
export function Pager({ session, room }: { session: Session; room: RoomState }): ReactNode {
  const { slides } = room.lesson;
  const page = useStore(session.page);
  const index = slides.findIndex(({ id }) => id === page);
  const isBlank = index < 0;
  // Remembers the last slide, so that the teacher returns to it from the blank page.
  const [lastIndex, setLastIndex] = useState(0);
  if (!isBlank && index !== lastIndex) setLastIndex(index);
  const mayTurn = room.roster.you.role === 'TEACHER' && room.isOnline;

  function turnTo(id: string | undefined): void {
    if (id && mayTurn) session.send({ type: 'turn', page: id });
  }
  const slideAt = (step: number): string | undefined => slides[isBlank ? lastIndex : index + step]?.id;

  const onKey = useEffectEvent(({ key, target, altKey, metaKey }: KeyboardEvent) => {
    const step = KEY_STEPS[key];
    const isElsewhere = target instanceof Element && target.closest('input, select, dialog');
    if (step && !isElsewhere && !altKey && !metaKey) turnTo(slideAt(step));
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  if (slides.length === 0) return null;
  const nameOf = (at: number): string =>
    at < 0 ? m.classroom_blank_page() : m.classroom_slide_of({ number: at + 1, count: slides.length });
  if (room.roster.you.role !== 'TEACHER') return <p className={styles.count}>{nameOf(index)}</p>;
  return (
    <div className={styles.group}>
      <RoundButton
        icon={ChevronLeft}
        label={m.classroom_previous_slide()}
        disabled={!mayTurn || !slideAt(-1)}
        onClick={() => turnTo(slideAt(-1))}
      />
      <select
        className={styles.count}
        aria-label={m.classroom_turn_to()}
        value={page}
        disabled={!mayTurn}
        onChange={(event) => turnTo(event.target.value)}
      >
        {slides.map(({ id }, at) => (
          <option key={id} value={id}>
            {nameOf(at)}
          </option>
        ))}
        <option value={BLANK_PAGE}>{nameOf(-1)}</option>
      </select>
      <RoundButton
        icon={ChevronRight}
        label={m.classroom_next_slide()}
        disabled={!mayTurn || !slideAt(1)}
        onClick={() => turnTo(slideAt(1))}
      />
      <RoundButton
        icon={StickyNote}
        label={m.classroom_blank_page()}
        aria-pressed={isBlank}
        disabled={!mayTurn}
        onClick={() => turnTo(isBlank ? slideAt(0) : BLANK_PAGE)}
      />
    </div>
  );
}
