import type { ReactNode } from 'react';
import { useApi } from '../../../shared/queries.ts';
import { Card } from '../../ui/card.tsx';
import { HomeworkPanel } from '../../ui/homework/homework-panel.tsx';
import { Loaded } from '../../ui/states.tsx';

/** Renders nothing if the lesson has no homework. */
export function LessonHomework({ arrangementId }: { arrangementId: string }): ReactNode {
  const query = useApi('GET /homework/findByLesson', { arrangementId });
  return (
    <Loaded query={query} skeleton={null}>
      {(homework) =>
        homework && (
          <Card>
            <HomeworkPanel homework={homework} />
          </Card>
        )
      }
    </Loaded>
  );
}
