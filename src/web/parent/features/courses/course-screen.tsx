import { useParams } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { Course } from '../../../../contract/api.ts';
import { mediaUrl } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { useApi, useApiAhead } from '../../../shared/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Facts, Note } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { TabPanel, Tabs } from '../../ui/tabs.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { classSize, CourseTags } from './course-card.tsx';
import styles from './course.module.css';
import { SelectChildSheet } from './select-child-sheet.tsx';
import { Syllabus } from './syllabus.tsx';

const TABS = ['info', 'lessons', 'introduction'] as const;
const TAB_LABELS = { info: m.course_info, lessons: m.course_lessons, introduction: m.course_introduction };

export function CourseScreen(): ReactNode {
  const { id } = useParams({ from: '/course/$id' });
  const course = useApi('GET /course/findById', { id });
  useApiAhead('GET /module/findDetailByCourseId', { courseId: id });
  return (
    <Page title={m.course_title()} back bottom={course.data && <EnrollBar course={course.data} />}>
      <Loaded query={course} skeleton={<Skeleton heights={[200, 36, 44, 300]} />}>
        {(loaded) => <CourseDetails course={loaded} />}
      </Loaded>
    </Page>
  );
}

function CourseDetails({ course }: { course: Course }): ReactNode {
  const [tab = 'info', setTab] = useUrlState('tab', TABS);
  return (
    <>
      <img className={styles.cover} src={mediaUrl(course.cover)} alt="" />
      <div className={styles.heading}>
        <h2>{course.name}</h2>
        <CourseTags course={course} />
      </div>
      <Tabs
        id="course"
        label={m.course_title()}
        tabs={TABS.map((value) => ({ value, label: TAB_LABELS[value]() }))}
        value={tab}
        onChange={setTab}
      />
      <TabPanel id="course" value={tab}>
        {tab === 'info' && <CourseFacts course={course} />}
        {tab === 'lessons' && <Syllabus courseId={course.id} />}
        {tab === 'introduction' && (
          <Card className={styles.introduction}>{course.introduction || m.course_no_introduction()}</Card>
        )}
      </TabPanel>
    </>
  );
}

function CourseFacts({ course }: { course: Course }): ReactNode {
  return (
    <Card>
      <Facts
        facts={[
          [m.course_series(), course.serieName],
          [m.course_name(), course.name],
          [m.course_type(), classSize(course)],
          [m.course_lesson_duration(), m.minutes({ count: course.lessonDuration })],
          [m.course_lesson_count(), course.lessonCount],
          [m.course_lesson_price(), course.trial ? m.course_free() : formatMoney(course.lessonPrice)],
        ]}
      />
    </Card>
  );
}

function EnrollBar({ course }: { course: Course }): ReactNode {
  const [selecting, setSelecting] = useState(false);
  return (
    <>
      <Note className={styles.terms}>{termsOf(course)}</Note>
      <Button disabled={!course.ready} onClick={() => setSelecting(true)}>
        {course.ready ? m.course_enroll() : m.course_coming_soon()}
      </Button>
      {selecting && <SelectChildSheet course={course} onClose={() => setSelecting(false)} />}
    </>
  );
}

function termsOf({ ready, trial }: Course): string {
  if (!ready) return m.course_terms_not_ready();
  return trial ? m.course_terms_trial() : m.course_terms();
}
