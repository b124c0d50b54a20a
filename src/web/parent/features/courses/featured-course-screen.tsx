import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Course } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi, useApiAhead } from '../../../shared/queries.ts';
import { useLoggedIn } from '../../../shared/session.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Module } from '../../ui/syllabus.tsx';
import { CourseHeading, CourseInfo, termsOf } from './course-parts.tsx';
import styles from './course.module.css';

/** What a visitor can read of a course that home features. */
export function FeaturedCourseScreen(): ReactNode {
  const { id } = useParams({ from: '/featuredCourse/$id' });
  const query = useApi('GET /school/featuredCourse', { courseId: id }, { meta: { quiet: true } });
  useApiAhead('GET /course/samples', { courseId: id });
  return (
    <Page title={m.course_title()} back="/home" bottom={query.data && <NextStep course={query.data} />}>
      <Loaded query={query} skeleton={<Skeleton heights={[124, 68, 100, 300]} />}>
        {(course) => (
          <>
            <CourseHeading course={course} />
            <CourseInfo course={course} />
            {course.modules.map((each) => (
              <Module key={each.id} {...each} />
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** Leads to the course's own page, through the login for a visitor. */
function NextStep({ course }: { course: Course }): ReactNode {
  const { id } = course;
  return (
    <>
      <Note className={styles.terms}>{termsOf(course)}</Note>
      {useLoggedIn() ? (
        <ButtonLink to="/course/$id" params={{ id }} replace>
          {m.featured_go_enroll()}
        </ButtonLink>
      ) : (
        <ButtonLink to="/auth/{-$to}" search={{ redirect: `/course/${id}` }}>
          {m.featured_sign_up_enroll()}
        </ButtonLink>
      )}
    </>
  );
}
