import type { ReactNode } from 'react';
import type { Homework } from '../../../../contract/api.ts';
import { SlideGrid } from '../../../parent/ui/slide-grid.tsx';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Card } from '../../ui/page.tsx';
import styles from './lesson-slides.module.css';

/** The slides of the lesson that set the homework. They open over the page, so a recording can go on meanwhile. */
export function LessonSlides({ homework }: { homework: Homework }): ReactNode {
  const slides = useApi('GET /arrangement/slides', { id: homework.arrangementId }).data;
  if (!slides?.length) return null;
  return (
    <Card className={styles.slides}>
      <h2>{m.slides_review()}</h2>
      <SlideGrid title={homework.lessonFullName} slides={slides} />
    </Card>
  );
}
