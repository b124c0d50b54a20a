import type { ReactNode } from 'react';
import books from '../../../../../assets/art/books.svg';
import type { Serie } from '../../../../contract/api.ts';
import { SUBJECTS } from '../../../../contract/enums.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { TabPanel, Tabs } from '../../ui/tabs.tsx';
import { Tag } from '../../ui/tag.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { CourseCard } from './course-card.tsx';
import styles from './courses.module.css';

export function CoursesScreen(): ReactNode {
  const [subject = 'ALL', setSubject] = useUrlState('subject', SUBJECTS);
  const series = useApi('GET /serie/findVisibleBySubject', { subject });
  return (
    <Page
      title={m.nav_courses()}
      toolbar={
        <Tabs
          id="subject"
          variant="segmented"
          label={m.courses_subject()}
          tabs={[
            { value: 'ALL', label: m.all() },
            { value: 'ENGLISH', label: m.courses_english() },
            { value: 'MATH', label: m.courses_math() },
          ]}
          value={subject}
          onChange={(next) => setSubject(next === 'ALL' ? undefined : next)}
        />
      }
    >
      <TabPanel id="subject" value={subject}>
        <Loaded query={series} skeleton={<SeriesSkeleton />}>
          {(all) => (all.length > 0 ? all.map((serie) => <Series key={serie.id} serie={serie} />) : <NoCourses />)}
        </Loaded>
      </TabPanel>
    </Page>
  );
}

function Series({ serie }: { serie: Serie }): ReactNode {
  return (
    <section className={styles.series} aria-label={serie.name}>
      <div className={styles.heading}>
        <h2>{serie.name}</h2>
        <Tag tone={serie.major ? 'brand' : 'neutral'}>{serie.major ? m.courses_major() : m.courses_minor()}</Tag>
      </div>
      <ul className={styles.grid}>
        {serie.courses.map((course) => (
          <li key={course.id}>
            <CourseCard course={course} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function SeriesSkeleton(): ReactNode {
  return (
    <div className={styles.series}>
      <div className={styles.heading} />
      <Skeleton columns={2} heights={Array<number>(6).fill(204)} />
    </div>
  );
}

function NoCourses(): ReactNode {
  return (
    <Empty art={books} title={m.courses_empty()} text={m.courses_empty_text()}>
      <ButtonLink to="/service" variant="tint" size="small">
        {m.ask_advisor()}
      </ButtonLink>
    </Empty>
  );
}
