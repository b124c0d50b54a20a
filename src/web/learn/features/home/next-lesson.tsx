import { Hourglass, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import moon from '../../../../../assets/art/crescent-moon.svg';
import type { NextLesson } from '../../../../contract/api.ts';
import { Callout } from '../../../parent/ui/alert.tsx';
import { Art, Avatar } from '../../../parent/ui/pictures.tsx';
import { mediaUrl } from '../../../shared/api.ts';
import { formatTime, formatWeeklyTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { usePrivateFile } from '../../../shared/use-private-file.ts';
import { Button, ButtonAnchor, ButtonLink } from '../../ui/button.tsx';
import { entering } from '../../ui/entering.ts';
import { Card } from '../../ui/page.tsx';
import { nameDay, sleepsUntil } from './days.ts';
import styles from './next-lesson.module.css';

const MAX_MOONS = 7;

interface Props {
  lesson: NextLesson;
  now: string;
}

export function NextLessonCard({ lesson, now }: Props): ReactNode {
  const slide = usePrivateFile(lesson.slideUrl).src;
  const when = `${nameDay(lesson.startDateTime, now)} ${formatTime(lesson.startDateTime)}`;
  return (
    <Card className={styles.lesson}>
      <img className={styles.picture} data-slide={Boolean(slide)} src={slide ?? mediaUrl(lesson.cover)} alt="" />
      <div className={styles.about}>
        <Countdown lesson={lesson} now={now} />
        <h2>{lesson.title}</h2>
        <p className={styles.teacher}>
          <Avatar src={lesson.teacherAvatar} size={48} />
          {m.learn_when_with({ when, teacher: lesson.teacherNickname })}
        </p>
        <div className={styles.door}>
          {isOver({ lesson, now }) && (
            <p>
              {lesson.teacherWaiting ? m.learn_over_teacher({ teacher: lesson.teacherNickname }) : m.learn_over_open()}
            </p>
          )}
          <Door lesson={lesson} now={now} />
        </div>
      </div>
    </Card>
  );
}

/** True after the lesson's end. Its room stays open a little longer, in case it runs late. */
function isOver({ lesson, now }: Props): boolean {
  return Date.parse(lesson.endTime) <= Date.parse(now);
}

/** One moon for each night, for a child who can count but not read. */
function Countdown({ lesson, now }: Props): ReactNode {
  const sleeps = sleepsUntil(lesson.startDateTime, now);
  if (isOver({ lesson, now }))
    return (
      <p className={styles.countdown} data-tone="gold">
        {m.learn_over()}
      </p>
    );
  if (lesson.open)
    return (
      <p className={styles.countdown} data-tone="good">
        {lesson.teacherWaiting ? m.learn_waiting({ teacher: lesson.teacherNickname }) : m.learn_open()}
      </p>
    );
  if (sleeps === 0)
    return (
      <p className={styles.countdown} data-tone="gold">
        {m.learn_later_today()}
      </p>
    );
  return (
    <p className={styles.countdown} data-tone="brand">
      {sleeps <= MAX_MOONS && Array.from({ length: sleeps }, (_, night) => <Art key={night} src={moon} size={22} />)}
      {m.learn_sleeps({ count: sleeps })}
    </p>
  );
}

function Door({ lesson, now }: Props): ReactNode {
  const { open, opensDateTime: opens, classroomUrl, passcode } = lesson;
  if (!open)
    return (
      <Button size="large" disabled>
        <Hourglass size={28} />
        {sleepsUntil(opens, now) === 0
          ? m.learn_opens_at({ time: formatTime(opens) })
          : m.learn_opens_on({ day: formatWeeklyTime(opens) })}
      </Button>
    );
  if (!classroomUrl) return <Callout tone="gold">{m.learn_no_link()}</Callout>;
  const label = (
    <>
      <Video size={32} />
      {m.learn_enter()}
    </>
  );
  const look = {
    size: 'large',
    ...(isOver({ lesson, now }) ? ({ variant: 'tint' } as const) : { className: styles.enter }),
  } as const;
  if (lesson.classroom === 'BUILT_IN')
    return (
      <ButtonLink {...look} to="/room/$id" params={{ id: lesson.id }} onClick={() => entering.set(lesson.id)}>
        {label}
      </ButtonLink>
    );
  return (
    <>
      {passcode && (
        <p>
          {m.schedule_passcode()} <strong>{passcode}</strong>
        </p>
      )}
      {/* A teacher's own link opens beside this page, since nothing there leads back to it. */}
      <ButtonAnchor {...look} href={classroomUrl} target="_blank" rel="noreferrer">
        {label}
      </ButtonAnchor>
    </>
  );
}
