import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import magnifier from '../../../../../assets/art/magnifying-glass-tilted-left.svg';
import type { Enrollment, Teacher } from '../../../../contract/api.ts';
import { ACCENTS, COUNTRIES, TEACHER_LEVELS, WEEKDAYS } from '../../../../contract/enums.ts';
import { dateOf, weekdayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { ACCENT_LABELS, COUNTRY_LABELS, LEVEL_LABELS } from '../../../shared/teacher-labels.ts';
import { usePagedList } from '../../../shared/use-paged-list.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { CardLink, Note } from '../../ui/card.tsx';
import { inWeekOrder, timesByTeacher } from '../../../shared/enrollment-times.ts';
import { Filter, FilterBar } from '../../ui/filters.tsx';
import { InfiniteList, RefreshButton } from '../../ui/infinite-list.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { TimeList } from '../../ui/time-list.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { MatchingTimes } from './matching-times.tsx';
import { TeacherBrief } from './teacher-brief.tsx';
import styles from './teacher.module.css';
import { TimeFilter } from './time-filter.tsx';
import { describeWanted, useWantedTimes } from './wanted-times.ts';

const CARD_HEIGHT = 104;

export function ArrangeScreen(): ReactNode {
  const { enrollmentId } = useParams({ from: '/arrange/$enrollmentId' });
  const query = useApi('GET /enrollment/findById', { id: enrollmentId });
  const [country, setCountry] = useUrlState('country', COUNTRIES);
  const [accent, setAccent] = useUrlState('accent', ACCENTS);
  const [level, setLevel] = useUrlState('level', TEACHER_LEVELS);
  const [wanted, setWanted] = useWantedTimes();
  const isFiltered = Boolean(country ?? accent ?? level ?? describeWanted(wanted));
  const list = usePagedList('POST /teacher/detail/list', {
    filters: { country, accent, level, enrollmentId, ...wanted },
    sorts: [{ field: 'createdDateTime', direction: 'DESC' }],
  });
  return (
    <Page
      title={m.arrange_title()}
      back
      action={<RefreshButton onRefresh={query.data ? list.refresh : query.refetch} />}
      toolbar={
        <div className={styles.filters}>
          <FilterBar>
            <Filter
              label={m.teacher_country()}
              options={optionsOf(COUNTRY_LABELS)}
              value={country}
              onChange={setCountry}
            />
            <Filter label={m.teacher_accent()} options={optionsOf(ACCENT_LABELS)} value={accent} onChange={setAccent} />
            <Filter label={m.teacher_level()} options={optionsOf(LEVEL_LABELS)} value={level} onChange={setLevel} />
          </FilterBar>
          <TimeFilter value={wanted} onChange={setWanted} />
        </div>
      }
    >
      <Loaded query={query} skeleton={<Skeleton heights={[20, ...Array<number>(5).fill(CARD_HEIGHT)]} />}>
        {(enrollment) => (
          <>
            <Note>{m.arrange_for({ child: enrollment.studentNickname, course: enrollment.courseName })}</Note>
            <InfiniteList
              list={list}
              label={m.arrange_teachers()}
              rowHeight={CARD_HEIGHT}
              empty={isFiltered ? <NoMatch enrollmentId={enrollmentId} /> : <NoTeachers />}
            >
              {(teacher) => <TeacherCard teacher={teacher} enrollment={enrollment} />}
            </InfiniteList>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function TeacherCard({ teacher, enrollment }: { teacher: Teacher; enrollment: Enrollment }): ReactNode {
  const chosen = timesByTeacher(enrollment).find(({ teacherId }) => teacherId === teacher.id);
  const [first] = inWeekOrder(teacher.matchingTimes ?? [], (start) => start);
  const day = first && (enrollment.trial ? dateOf(first) : WEEKDAYS[weekdayOf(first)]?.toLowerCase());
  return (
    <CardLink to="/teacher/$id/$enrollmentId" params={{ id: teacher.id, enrollmentId: enrollment.id }} search={{ day }}>
      <TeacherBrief teacher={teacher} />
      {teacher.matchingTimes && <MatchingTimes starts={teacher.matchingTimes} />}
      {chosen && (
        <div className={styles.chosen}>
          {m.arrange_your_times()} <TimeList times={chosen.times} />
        </div>
      )}
    </CardLink>
  );
}

function NoMatch({ enrollmentId }: { enrollmentId: string }): ReactNode {
  return (
    <Empty art={magnifier} title={m.arrange_no_match()}>
      <ButtonLink to="/arrange/$enrollmentId" params={{ enrollmentId }} replace variant="tint" size="small">
        {m.arrange_show_all()}
      </ButtonLink>
    </Empty>
  );
}

function NoTeachers(): ReactNode {
  return (
    <Empty art={magnifier} title={m.arrange_empty()} text={m.arrange_empty_text()}>
      <ButtonLink to="/service" variant="tint" size="small">
        {m.ask_advisor()}
      </ButtonLink>
    </Empty>
  );
}

function optionsOf<Value extends string>(labels: Record<Value, () => string>): { value: Value; label: string }[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value]() }));
}
