import { Link } from '@tanstack/react-router';
import { Video } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { formatTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { SlideViewer } from '../../ui/slide-viewer.tsx';
import styles from './home-cards.module.css';
import { JoinSheet } from './join-sheet.tsx';
import { formatNearDay } from './near-day.ts';

export function NextLesson({ lesson, now }: { lesson: Arrangement; now: string }): ReactNode {
  const [joining, setJoining] = useState(false);
  const [previewing, setPreviewing] = useState(false);
  const { id, startDateTime } = lesson;
  const slides = useApi('GET /arrangement/slides', { id }, { meta: { quiet: true } }).data ?? [];
  const details = [
    lesson.lessonFullName,
    m.schedule_with_teacher({ teacher: lesson.teacherNickname }),
    lesson.substitute && m.schedule_substitute(),
    lesson.moved && (lesson.extra ? m.extra_tag() : m.move_moved()),
  ];
  return (
    <>
      <article className={styles.next}>
        <Link to="/arrangement/$id" params={{ id }} className={styles.summary}>
          <h2>
            <small>{countdown(startDateTime, now)}</small>{' '}
            {`${formatNearDay(startDateTime, now)} ${formatTime(startDateTime)}`}
          </h2>
          <div className={styles.faces}>
            <Avatar src={lesson.studentAvatar} size={48} />
            <Avatar src={lesson.teacherAvatar} size={48} />
          </div>
          <div className={styles.subject}>
            <strong>{`${lesson.studentNickname} · ${lesson.courseName}`}</strong>
            <p>{details.filter(Boolean).join(' · ')}</p>
          </div>
        </Link>
        <div className={styles.buttons}>
          <Button className={styles.join} onClick={() => setJoining(true)}>
            <Video size={20} />
            {m.schedule_join()}
          </Button>
          {slides.length > 0 ? (
            <Button size="small" className={styles.second} onClick={() => setPreviewing(true)}>
              {m.family_preview()}
            </Button>
          ) : (
            <ButtonLink to="/arrangement/$id" params={{ id }} size="small" className={styles.second}>
              {m.family_details()}
            </ButtonLink>
          )}
        </div>
      </article>
      {joining && <JoinSheet lesson={lesson} onClose={() => setJoining(false)} />}
      {previewing && <SlideViewer title={lesson.lessonFullName} slides={slides} onClose={() => setPreviewing(false)} />}
    </>
  );
}

function countdown(start: string, now: string): string {
  const count = Math.ceil((Date.parse(start) - Date.parse(now)) / 60_000);
  if (count <= 0) return m.family_under_way();
  return count < 60 ? m.family_next_in({ count }) : m.family_next();
}
