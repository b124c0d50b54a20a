import { useParams } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FeaturedTeacher } from '../../../../contract/api.ts';
import { mediaUrl } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { hasOwnHome, useLoggedIn } from '../../../shared/session.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, CardLink, Facts, Note } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import type { Tone } from '../../ui/tag.tsx';
import { TeacherStanding } from './teacher-brief.tsx';
import { TeacherIntroduction } from './teacher-profile.tsx';
import styles from './teacher.module.css';

/** What a visitor can read of a teacher whom home features. */
export function FeaturedTeacherScreen(): ReactNode {
  const { id } = useParams({ from: '/featuredTeacher/$id' });
  const query = useApi('GET /school/featuredTeacher', { teacherId: id }, { meta: { quiet: true } });
  return (
    <Page
      title={m.featured_teacher()}
      back={hasOwnHome() ? '/school' : '/home'}
      bottom={query.data && <NextStep teacher={query.data} />}
    >
      <Loaded query={query} skeleton={<Skeleton heights={[70, 200, 120, 160]} />}>
        {(teacher) => <Profile teacher={teacher} />}
      </Loaded>
    </Page>
  );
}

function Profile({ teacher }: { teacher: FeaturedTeacher }): ReactNode {
  return (
    <>
      <div className={styles.brief}>
        <Avatar src={teacher.avatar} size={64} />
        <div className={styles.featured}>
          <h2>{teacher.nickname}</h2>
          <TeacherStanding teacher={teacher} />
        </div>
      </div>
      <TeacherIntroduction teacher={teacher} />
      <Card className={styles.credentials}>
        <Names title={m.featured_teaches()} tone="brand" names={teacher.courses.map(({ name }) => name)} />
        <Names title={m.teacher_certificates()} tone="good" names={teacher.certificates} />
        <Facts facts={[[m.teacher_reviews(), teacher.reviewCount]]} />
      </Card>
    </>
  );
}

function Names({ title, tone, names }: { title: string; tone: Tone; names: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul>
        {names.map((name, index) => (
          <li key={index} data-tone={tone}>
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

function NextStep({ teacher: { id, nickname, courses } }: { teacher: FeaturedTeacher }): ReactNode {
  const [choosing, setChoosing] = useState(false);
  if (!useLoggedIn())
    return (
      <ButtonLink to="/auth/{-$to}" search={{ redirect: `/featuredTeacher/${id}` }}>
        {m.featured_sign_up_book()}
      </ButtonLink>
    );
  if (courses.length === 0) return <ButtonLink to="/courses">{m.featured_choose_course()}</ButtonLink>;
  return (
    <>
      <Button onClick={() => setChoosing(true)}>{m.featured_choose_course()}</Button>
      {choosing && (
        <Sheet title={m.featured_choose_course()} onClose={() => setChoosing(false)}>
          <Note>{m.featured_then_teacher({ teacher: nickname })}</Note>
          {courses.map((course) => (
            <CardLink key={course.id} to="/course/$id" params={{ id: course.id }} className={styles.course}>
              <img src={mediaUrl(course.cover)} alt="" />
              <div>
                <strong>{course.name}</strong>
                <Note>{course.serieName}</Note>
              </div>
              <ChevronRight size={20} />
            </CardLink>
          ))}
        </Sheet>
      )}
    </>
  );
}
