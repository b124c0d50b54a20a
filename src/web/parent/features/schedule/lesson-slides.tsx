import type { ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { BLANK_PAGE } from '../../../../contract/classroom/protocol.ts';
import { BLANK_SIZE, InkLayer } from '../../../shared/ink-layer.tsx';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Card, Note } from '../../ui/card.tsx';
import { SlideGrid } from '../../ui/slide-grid.tsx';
import type { ShownSlide } from '../../ui/slide-picture.tsx';
import styles from './lesson.module.css';

/** A lesson's slides, with their ink once it is over. Renders nothing if there are none. */
export function LessonSlides({ lesson }: { lesson: Arrangement }): ReactNode {
  const slides = useApi('GET /arrangement/slides', { id: lesson.id }).data;
  const isOver = lesson.status === 'FINISHED' || lesson.awaitingReport;
  const { marks = [], stars = 0 } = useApi('GET /arrangement/ink', { id: lesson.id }, { enabled: isOver }).data ?? {};
  if (!slides) return null;

  const marksOn = (id: string) => marks.filter(({ page }) => page === id);
  const pages: ShownSlide[] = marksOn(BLANK_PAGE).length > 0 ? [...slides, { id: BLANK_PAGE, ...BLANK_SIZE }] : slides;
  if (pages.length === 0 && stars === 0) return null;
  const heading = isOver ? m.slides_review : lesson.status === 'BOOKED' ? m.slides_preview : m.slides_title;
  return (
    <Card className={styles.card}>
      {pages.length > 0 && (
        <>
          <h3>{heading()}</h3>
          <SlideGrid
            title={lesson.lessonFullName}
            slides={pages}
            shown={2}
            overlay={({ id, width, height }) => <InkLayer marks={marksOn(id)} width={width} height={height} />}
          />
        </>
      )}
      {stars > 0 && <Note>{m.slides_stars_won({ child: lesson.studentNickname, count: stars })}</Note>}
    </Card>
  );
}
