import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { allows } from '../../../../contract/transitions.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { PreviewSheet } from '../../ui/preview/preview-sheet.tsx';
import { RecreateSheet } from '../../ui/preview/recreate-sheet.tsx';
import { usePreviewed } from '../../ui/preview/use-previewed.ts';
import { ConfirmSheet } from '../../ui/sheet.tsx';
import { canStart, StartButton } from '../../ui/start-button.tsx';
import styles from './enrollment-card.module.css';
import { STOP_NAMES, STOPS, type Stop } from './stops.ts';

interface Props {
  enrollment: Enrollment;
}

/** The actions that the transition table allows, except those that the server would certainly refuse. */
export function EnrollmentActions({ enrollment }: Props): ReactNode {
  const { status, trial, finishedLessons, lessonCount, arranges } = enrollment;
  return (
    <>
      <div className={styles.actions}>
        {canStart(enrollment) && (
          <StartButton enrollment={enrollment} size="small" variant={arranges.length > 0 ? 'primary' : 'tint'} />
        )}
        {allows(status, 'recreate') && !(trial && status === 'FINISHED') && <RecreateButton enrollment={enrollment} />}
        {allows(status, 'finish') && finishedLessons >= lessonCount && <FinishButton enrollment={enrollment} />}
      </div>
      <div className={styles.stops}>
        {STOP_NAMES.filter((stop) => allows(status, stop)).map((stop) => (
          <StopButton key={stop} stop={stop} enrollment={enrollment} />
        ))}
      </div>
    </>
  );
}

function StopButton({ stop, enrollment }: Props & { stop: Stop }): ReactNode {
  const navigate = useNavigate();
  const { label, title, note, confirm, done, alwaysAsk } = STOPS[stop];
  const { run, pending, question } = usePreviewed(`PUT /enrollment/${stop}`, {
    alwaysAsk,
    success: done,
    onSuccess: ({ id }) =>
      stop === 'rearrange' && navigate({ to: '/arrange/$enrollmentId', params: { enrollmentId: id } }),
  });
  return (
    <>
      <Button size="small" variant="plain" busy={pending} onClick={() => void run({ id: enrollment.id })}>
        {label()}
      </Button>
      {question && (
        <PreviewSheet
          question={question}
          title={title({ child: enrollment.studentNickname })}
          subject={enrollment.courseFullName}
          confirm={confirm()}
          danger={stop === 'cancel'}
        >
          {note && <Note>{note()}</Note>}
        </PreviewSheet>
      )}
    </>
  );
}

function RecreateButton({ enrollment }: Props): ReactNode {
  const { run, pending, question } = usePreviewed('PUT /enrollment/recreate', { success: m.enrollment_recreated });
  return (
    <>
      <Button size="small" variant="tint" busy={pending} onClick={() => void run({ id: enrollment.id })}>
        {m.enrollment_recreate()}
      </Button>
      {question && <RecreateSheet question={question} />}
    </>
  );
}

/** Finishing has no preview: it is offered only when no lesson remains. */
function FinishButton({ enrollment }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const finish = useAction('PUT /enrollment/finish', {
    success: m.enrollment_finished,
    onSuccess: close,
    onRefusal() {
      close();
      return false;
    },
  });
  return (
    <>
      <Button size="small" variant="tint" onClick={() => setAsking(true)}>
        {m.enrollment_finish()}
      </Button>
      {asking && (
        <ConfirmSheet
          title={m.enrollment_finish_question()}
          confirm={m.enrollment_finish()}
          busy={finish.pending}
          onConfirm={() => finish.run({ id: enrollment.id })}
          onClose={close}
        >
          <Note>{`${enrollment.studentNickname} · ${enrollment.courseName}`}</Note>
          <p>{m.enrollment_releases_times()}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
