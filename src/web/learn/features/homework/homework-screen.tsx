import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import books from '../../../../../assets/art/books.svg';
import { HomeworkPanel } from '../../../parent/ui/homework/homework-panel.tsx';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useChild } from '../../ui/family.ts';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { LessonSlides } from './lesson-slides.tsx';

export function HomeworkScreen(): ReactNode {
  const { id } = useParams({ from: '/family/child/homework/$id' });
  const child = useChild();
  const query = useApi(
    'GET /homework/findByLesson',
    { arrangementId: id },
    { refetchInterval: 60_000, meta: { quiet: true } },
  );
  // The tablet may have passed to a sibling with this address still open.
  const homework = query.data?.studentId === child.id ? query.data : undefined;
  return (
    <Page title={homework?.lessonFullName || m.homework_title()}>
      <Loaded query={query}>
        {() =>
          homework ? (
            <>
              <Card>
                <HomeworkPanel homework={homework} large />
              </Card>
              <LessonSlides homework={homework} />
            </>
          ) : (
            <Empty art={books} title={m.homework_none()} />
          )
        }
      </Loaded>
    </Page>
  );
}
