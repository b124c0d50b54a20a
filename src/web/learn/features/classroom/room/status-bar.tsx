import { Eye, Loader, VideoOff, Wifi, WifiHigh, WifiOff, X, type LucideIcon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Tone } from '../../../../parent/ui/tag.tsx';
import { m } from '../../../../shared/messages.ts';
import { useStore } from '../../../../shared/store.ts';
import { minutesUntil, useSchoolTime } from '../clock.ts';
import type { Remote } from '../media/conference.ts';
import { NextLesson } from '../next-lesson.tsx';
import type { RoomState, Session } from '../session/session.ts';
import styles from './status-bar.module.css';

const CONNECTION: Record<Remote['state'] | 'OFFLINE' | 'ALONE', [Tone, LucideIcon, () => string]> = {
  GOOD: ['good', Wifi, m.classroom_connection_good],
  WEAK: ['gold', WifiHigh, m.classroom_connection_weak],
  POOR: ['danger', VideoOff, m.classroom_connection_poor],
  CONNECTING: ['neutral', Loader, m.classroom_connecting],
  UNREACHABLE: ['danger', WifiOff, m.classroom_connection_none],
  UNSUPPORTED: ['danger', WifiOff, m.classroom_connection_none],
  OFFLINE: ['danger', WifiOff, m.classroom_reconnecting],
  ALONE: ['good', Wifi, m.classroom_connected],
};
const BEST_FIRST = ['GOOD', 'WEAK', 'POOR', 'CONNECTING', 'UNREACHABLE', 'UNSUPPORTED'] as const;

interface Props {
  session: Session;
  room: RoomState;
  onLeave: () => void;
}

export function StatusBar({ session, room, onLeave }: Props): ReactNode {
  const { lesson, roster, isOnline, clockOffset } = room;
  const states = Object.values(useStore(session.conference.remotes)).map(({ state }) => state);
  // Shows the best connection: if one is good, trouble on another is not this device's.
  const best = BEST_FIRST.find((state) => states.includes(state)) ?? 'ALONE';
  const [tone, Icon, connection] = CONNECTION[isOnline ? best : 'OFFLINE'];
  const watcher = [roster.you, ...roster.peers].find(({ id, role }) => role === 'WATCHER' && id !== roster.waiting?.id);
  const name = lesson.lessonName ?? lesson.courseName;
  useEffect(() => {
    document.title = `${name} · ${m.classroom_title()}`;
  }, [name]);

  return (
    <header className={styles.bar}>
      <h1>
        {name}
        {lesson.lessonNumber !== null && <small> · {m.classroom_lesson_number({ number: lesson.lessonNumber })}</small>}
      </h1>
      {watcher && (
        <p className={styles.pill} data-tone="gold">
          <Eye size={16} />
          {m.classroom_is_watching({ name: watcher.name })}
          {roster.you.role === 'TEACHER' && lesson.isGroup && (
            <button
              type="button"
              aria-label={m.classroom_send_out({ name: watcher.name })}
              onClick={() => session.send({ type: 'admit', id: watcher.id, admitted: false })}
            >
              <X size={16} />
            </button>
          )}
        </p>
      )}
      <p className={styles.pill} data-tone={tone} aria-live="polite">
        <Icon size={16} />
        {connection()}
      </p>
      <TimeLeft room={room} />
      {lesson.next && (
        <NextLesson next={lesson.next} clockOffset={clockOffset} className={styles.next} onLeave={onLeave} />
      )}
    </header>
  );
}

function TimeLeft({ room: { lesson, clockOffset } }: { room: RoomState }): ReactNode {
  const now = useSchoolTime(clockOffset);
  const isOver = now >= lesson.endsAt;
  const [words, until] =
    now < lesson.startsAt
      ? [m.classroom_starts_in, lesson.startsAt]
      : isOver
        ? [m.classroom_closes_in, lesson.closesAt]
        : [m.classroom_time_left, lesson.endsAt];
  return (
    <p className={styles.pill} data-tone={isOver ? 'gold' : 'brand'} role="timer">
      {words({ count: minutesUntil(until, now) })}
    </p>
  );
}
