import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { CANCEL_REASONS, type CancelReason } from '../../../../contract/enums.ts';
import { CANCEL_REASON_LABELS } from '../../../shared/cancel-reason-labels.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Callout } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { Radio } from '../../ui/choices.tsx';
import { FieldGroup } from '../../ui/fields.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { cancelTerms } from './cancel-terms.ts';
import styles from './lesson.module.css';

export function CancelSheet({ lesson, onClose }: { lesson: Arrangement; onClose: () => void }): ReactNode {
  const now = useSchool().data?.now;
  // The clock that we hold may be a minute old, so the server has the last word.
  const [refusedAsLate, setRefusedAsLate] = useState(false);
  const late = refusedAsLate || (now !== undefined && Date.parse(now) > Date.parse(lesson.freeCancelUntil));
  const { terms, confirm } = cancelTerms(lesson, late);

  // Without the form library, which would double what the schedule loads.
  const [cancelReason, setCancelReason] = useState<CancelReason>();
  const [emptyTries, setEmptyTries] = useState(0);
  const error = emptyTries > 0 && !cancelReason ? m.must_select() : undefined;
  // On a short screen the line under the reasons is scrolled out of sight.
  const reasons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) reasons.current?.scrollIntoView({ block: 'end' });
  }, [error, emptyTries]);

  const cancel = useAction('PUT /arrangement/cancel', {
    success: m.schedule_cancel_done,
    onSuccess: onClose,
    onRefusal({ code }) {
      if (code === 'CANCEL_IS_CHARGED') setRefusedAsLate(true);
      return false;
    },
  });

  function submit(): void {
    if (cancelReason) cancel.run({ id: lesson.id, cancelReason, acceptCharge: late });
    else setEmptyTries(emptyTries + 1);
  }

  return (
    <Sheet
      title={m.schedule_cancel_title()}
      onClose={onClose}
      bottom={
        <div className={styles.card}>
          <div aria-live="polite">
            <Callout tone={late ? 'gold' : 'good'}>{terms}</Callout>
          </div>
          <Button variant={late ? 'danger' : 'primary'} busy={cancel.pending} onClick={submit}>
            {confirm}
          </Button>
        </div>
      }
    >
      <Note>{[lesson.studentNickname, lesson.courseName, formatDayTime(lesson.startDateTime)].join(' · ')}</Note>
      {lesson.movable && !late && (
        <ButtonLink to="/move/$id" params={{ id: lesson.id }} variant="tint">
          {m.move_instead()}
        </ButtonLink>
      )}
      <div ref={reasons}>
        <FieldGroup
          label={m.schedule_cancel_reason()}
          error={error}
          hint={late && !lesson.trial && m.schedule_cancel_teacher_hint()}
        >
          {CANCEL_REASONS.map((reason) => (
            <Radio
              key={reason}
              value={reason}
              name="cancelReason"
              checked={reason === cancelReason}
              onChange={() => setCancelReason(reason)}
            >
              {CANCEL_REASON_LABELS[reason]()}
            </Radio>
          ))}
        </FieldGroup>
      </div>
    </Sheet>
  );
}
