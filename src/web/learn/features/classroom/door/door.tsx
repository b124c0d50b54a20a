import { useQuery } from '@tanstack/react-query';
import { Headphones, Video } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Avatar } from '../../../../parent/ui/pictures.tsx';
import { m } from '../../../../shared/messages.ts';
import { useStore } from '../../../../shared/store.ts';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { Card, Page } from '../../../ui/page.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { formatMoment, useSchoolTime } from '../clock.ts';
import { describeTroubles } from '../device-troubles.ts';
import type { Capture } from '../media/capture.ts';
import { Picture } from '../player.tsx';
import type { Pass } from '../session/passes.ts';
import { look, type Message } from '../session/socket.ts';
import styles from './door.module.css';

const LOOK_EVERY_MS = 5000;

interface Props {
  pass: Pass;
  capture: Capture;
  onOpenChange: (isOpen: boolean) => void;
  onEnter: () => void;
  onBye: (bye: Message<'bye'>) => void;
}

export function Door({ onBye, ...props }: Props): ReactNode {
  const { pass } = props;
  const answer = useQuery({
    queryKey: ['door', pass.role, pass.id, pass.fileToken],
    queryFn: () => look(pass),
    refetchInterval: LOOK_EVERY_MS,
    gcTime: 0,
    meta: { quiet: true },
  });
  const { data, dataUpdatedAt } = answer;
  const sayBye = useEffectEvent(onBye);
  useEffect(() => {
    if (data?.type === 'bye') sayBye(data);
  }, [data]);

  return (
    <Page title={pass.role === 'PUPIL' ? m.classroom_title() : undefined}>
      <Loaded query={answer}>
        {(door) => door.type === 'door' && <Lesson door={door} clockOffset={door.now - dataUpdatedAt} {...props} />}
      </Loaded>
    </Page>
  );
}

type LessonProps = Omit<Props, 'onBye'> & { door: Message<'door'>; clockOffset: number };

function Lesson({ door, clockOffset, pass, capture, onOpenChange, onEnter }: LessonProps): ReactNode {
  const { teacher, opensAt, openDateTime, startDateTime, lessonName, courseName } = door.lesson;
  const { camera, troubles } = useStore(capture.state);
  const now = useSchoolTime(clockOffset);
  const isOpen = now >= opensAt;
  useEffect(() => onOpenChange(isOpen), [isOpen, onOpenChange]);
  const trouble = describeTroubles(troubles);
  const time = formatMoment(startDateTime, now);
  const Heading = pass.role === 'PUPIL' ? 'h2' : 'h1';

  return (
    <Card className={styles.door}>
      <div className={styles.mirror}>
        <Avatar src={teacher.avatar} size={160} />
        {camera && <Picture track={camera} label={m.classroom_your_camera()} />}
      </div>
      <div className={styles.about}>
        {door.isTeacherHere && pass.role !== 'TEACHER' && (
          <p className={styles.waiting}>{m.classroom_teacher_is_in({ name: teacher.name })}</p>
        )}
        <Heading>{lessonName ?? courseName}</Heading>
        <p>
          {pass.role === 'TEACHER' ? `${time} · ${courseName}` : m.classroom_time_with({ time, name: teacher.name })}
        </p>
        {pass.role === 'WATCHER' && <p className={styles.note}>{m.classroom_watch_note()}</p>}
        {!isOpen && <p className={styles.note}>{m.classroom_opens_at({ time: formatMoment(openDateTime, now) })}</p>}
        {trouble && (
          <p className={styles.trouble} role="alert">
            {trouble} {m.classroom_enter_anyway()}
          </p>
        )}
        {(Boolean(trouble) || !isOpen) && pass.role !== 'WATCHER' && (
          <ButtonLink to="/check" variant="tint">
            <Headphones /> {m.check_title()}
          </ButtonLink>
        )}
        <Button size="large" className={styles.enter} disabled={!isOpen} onClick={onEnter}>
          <Video size={32} />
          {m.learn_enter()}
        </Button>
      </div>
    </Card>
  );
}
