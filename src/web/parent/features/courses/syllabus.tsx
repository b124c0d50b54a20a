import type { ReactNode } from 'react';
import type { CourseModule } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Card } from '../../ui/card.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './course.module.css';

export function Syllabus({ courseId }: { courseId: string }): ReactNode {
  const modules = useApi('GET /module/findDetailByCourseId', { courseId });
  return (
    <Loaded query={modules} skeleton={<Skeleton heights={[220, 220]} />}>
      {(all) =>
        all.length > 0 ? all.map((each) => <Module key={each.id} {...each} />) : <Card>{m.course_no_lessons()}</Card>
      }
    </Loaded>
  );
}

function Module({ name, lessons }: CourseModule): ReactNode {
  return (
    <Card className={styles.module}>
      <h3>{name}</h3>
      <ol>
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <span className={styles.number}>{lesson.number}</span>
            {lesson.shortName}
          </li>
        ))}
      </ol>
    </Card>
  );
}
