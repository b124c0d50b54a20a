import type { ReactNode } from 'react';
import sun from '../../../../../assets/art/sun-behind-cloud.svg';
import type { Leave, Week } from '../../../../contract/api.ts';
import { addDays, dateOf, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';
import { LessonCard } from './lesson-card.tsx';
import styles from './lesson.module.css';
import { SkippedCard } from './skipped-card.tsx';

interface Props {
  week: Week;
  day: string;
  leaves: Leave[];
  onGoTo: (day: string) => void;
}

export function DayLessons(props: Props): ReactNode {
  const { week, day } = props;
  const entries = [...week.arrangements, ...week.skipped]
    .filter(({ startDateTime }) => dateOf(startDateTime) === day)
    .sort((one, other) => Date.parse(one.startDateTime) - Date.parse(other.startDateTime));
  if (entries.length === 0) return <EmptyDay {...props} />;
  return (
    <ul className={styles.card}>
      {entries.map((entry) =>
        'id' in entry ? (
          <li key={entry.id}>
            <LessonCard lesson={entry} />
          </li>
        ) : (
          <li key={entry.enrollmentId + entry.startDateTime}>
            <SkippedCard skipped={entry} />
          </li>
        ),
      )}
    </ul>
  );
}

function EmptyDay({ week, day, leaves, onGoTo }: Props): ReactNode {
  const days = useSchool().data?.rules.horizonDays;
  const next = lessonToPointAt(week, day);
  const covering = leaves.filter(({ firstDate, lastDate }) => firstDate <= day && day <= lastDate);
  if (covering.some(({ studentId }) => !studentId))
    return <Empty art={sun} title={m.leave_day_off()} text={m.leave_times_kept()} />;
  // Leave may cover every bookable date, so the empty state does not suggest a new course.
  if (!next && leaves.length > 0) return <Empty art={sun} title={m.schedule_empty_day()} text={m.leave_times_kept()} />;
  if (!next) {
    return (
      <Empty art={sun} title={m.schedule_empty_day()} text={m.schedule_nothing_booked()}>
        <ButtonLink to="/courses" size="small">
          {m.browse_courses()}
        </ButtonLink>
      </Empty>
    );
  }
  const tooFarAhead = days !== undefined && day >= addDays(week.now, days);
  return (
    <Empty
      art={sun}
      title={m.schedule_empty_day()}
      text={tooFarAhead && m.schedule_horizon({ days: m.days({ count: days }) })}
    >
      <Button variant="tint" size="small" onClick={() => onGoTo(dateOf(next))}>
        {m.schedule_next_lesson({ time: formatDayTime(next) })}
      </Button>
    </Empty>
  );
}

/** The first booked lesson after a day to come, else the family's very next one. */
function lessonToPointAt(week: Week, day: string): string | null {
  if (day <= dateOf(week.now)) return week.nextLessonDateTime;
  const laterThisWeek = week.arrangements.find(
    ({ status, startDateTime }) => status === 'BOOKED' && dateOf(startDateTime) > day,
  );
  return laterThisWeek?.startDateTime ?? week.laterLessonDateTime ?? week.nextLessonDateTime;
}
