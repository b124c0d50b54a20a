import { useMemo, type ReactNode } from 'react';
import { INK_SCALE } from '../../../../../contract/classroom/limits.ts';
import type { Peer, RoomLesson } from '../../../../../contract/classroom/protocol.ts';
import { BLANK_SIZE, InkLayer } from '../../../../shared/ink-layer.tsx';
import { m } from '../../../../shared/messages.ts';
import { useStore } from '../../../../shared/store.ts';
import type { Session } from '../session/session.ts';
import { useSize } from '../use-size.ts';
import styles from './board.module.css';
import { Slide } from './slide.tsx';
import type { Drawing } from './tools.tsx';
import { usePointer } from './use-pointer.ts';

interface Props extends Drawing {
  slides: RoomLesson['slides'];
  you: Peer;
  canDraw: boolean;
}

/** The page that everyone sees, as large as it fits. */
export function Board({ slides, you, canDraw, ...drawing }: Props): ReactNode {
  const { session, choice } = drawing;
  const page = useStore(session.page);
  const [space, measured] = useSize();
  const index = slides.findIndex(({ id }) => id === page);
  const { width, height } = slides[index] ?? BLANK_SIZE;
  const scale = Math.min(space.width / width, space.height / height);
  const handlers = usePointer({ ...drawing, you, page, canDraw });

  return (
    <div ref={measured} className={styles.board}>
      <section
        className={styles.page}
        style={{ width: width * scale, height: height * scale }}
        aria-label={m.classroom_page()}
        data-tool={canDraw ? choice.tool : undefined}
        {...handlers}
      >
        {/* The neighbours are fetched ahead, so that a page turns at once. */}
        {slides.map(
          ({ id, url }, at) =>
            Math.abs(at - index) <= 1 && (
              <Slide key={id} url={url} token={session.pass.fileToken} number={at + 1} hidden={at !== index} />
            ),
        )}
        <Ink session={session} page={page} width={width} height={height} />
        {canDraw && choice.tool === 'WORDS' && choice.at && (
          <span
            className={styles.caret}
            style={{ left: `${(100 * choice.at.x) / INK_SCALE}%`, top: `${(100 * choice.at.y) / INK_SCALE}%` }}
          />
        )}
      </section>
    </div>
  );
}

/** A separate component, so that a stroke re-renders only the ink. */
function Ink({ session, page, ...size }: { session: Session; page: string; width: number; height: number }): ReactNode {
  const all = useStore(session.marks);
  const marks = useMemo(() => all.filter((mark) => mark.page === page), [all, page]);
  return <InkLayer marks={marks} {...size} />;
}
