import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import glowingStar from '../../../../../../assets/art/glowing-star.svg?inline';
import star from '../../../../../../assets/art/star.svg';
import type { Pupil } from '../../../../../contract/classroom/protocol.ts';
import { m } from '../../../../shared/messages.ts';
import type { Session } from '../session/session.ts';
import styles from './stars.module.css';

const SHOWN_MS = 2500;
const SPARKS = 10;

/** Shows a new star over the page for a moment. With reduced motion, nothing is animated. */
export function Celebration({ session, pupils }: { session: Session; pupils: Pupil[] }): ReactNode {
  const [cue, setCue] = useState<{ person: string; turn: number } | null>(null);
  useEffect(() => {
    let hiding: ReturnType<typeof setTimeout> | undefined;
    const stop = session.lastStar.subscribe(() => {
      const person = session.lastStar.get()?.person ?? '';
      setCue((last) => ({ person, turn: (last?.turn ?? 0) + 1 }));
      clearTimeout(hiding);
      hiding = setTimeout(() => setCue(null), SHOWN_MS);
    });
    return () => {
      stop();
      clearTimeout(hiding);
    };
  }, [session]);
  const name = pupils.find(({ person }) => person === cue?.person)?.name;

  return (
    <div className={styles.celebration} aria-live="polite">
      {cue && name && (
        <div key={cue.turn} className={styles.burst}>
          {Array.from({ length: SPARKS }, (_, index) => (
            <img
              key={index}
              className={styles.spark}
              style={{ '--turn': index / SPARKS } as CSSProperties}
              src={star}
              alt=""
            />
          ))}
          <img className={styles.star} src={glowingStar} width={136} height={136} alt="" />
          <p>{m.classroom_star_for({ name })}</p>
        </div>
      )}
    </div>
  );
}
