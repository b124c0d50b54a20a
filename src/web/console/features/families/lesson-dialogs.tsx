import { Checkbox, NativeSelect, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { CANCEL_REASONS, type CancelReason } from '../../../../contract/enums.ts';
import { MAX_COMMENT_LENGTH } from '../../../../contract/field-rules.ts';
import { CANCEL_REASON_LABELS } from '../../../shared/cancel-reason-labels.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Attendance } from '../../ui/attendance.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { MoveLessonDialog } from '../../ui/lessons/move-dialog.tsx';
import { PlanPreview } from '../../ui/plan-preview.tsx';
import { usePreviewed } from '../../ui/use-previewed.ts';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { useFamily } from './family.tsx';
import { useSave } from './use-change.ts';

const STARS = [5, 4, 3, 2, 1];
const USUAL_STARS = 5;

interface Props {
  lesson: Arrangement;
  title: string;
  onClose: () => void;
}

export function CancelDialog({ lesson, ...dialog }: Props): ReactNode {
  const now = Date.parse(useFamily().now);
  const [cancelReason, setReason] = useState<CancelReason>('LEAVE_STUDENT');
  const [waive, setWaive] = useState(false);
  const draft = { arrangementId: lesson.id, cancelReason, waive };
  const cancel = usePreviewed('PUT /console/lesson/cancel', {
    draft,
    success: m.console_saved,
    onSuccess: dialog.onClose,
  });
  const hasBegun = now >= Date.parse(lesson.startDateTime);
  // The box stays once a charge has been shown, since ticking it makes the charge go away.
  const [offersWaiver, setOffersWaiver] = useState(false);
  if (cancel.preview?.charge && !offersWaiver) setOffersWaiver(true);
  return (
    <FormDialog
      {...dialog}
      size="lg"
      confirm={m.families_cancel_lesson()}
      danger
      disabled={!cancel.preview}
      action={cancel}
      onSubmit={() => cancel.run(draft)}
    >
      <NativeSelect
        label={m.families_reason()}
        data={CANCEL_REASONS.filter((reason) => hasBegun || !reason.startsWith('ABSENT')).map(optionOf)}
        value={cancelReason}
        onChange={(event) => setReason(event.target.value as CancelReason)}
      />
      {offersWaiver && (
        <Checkbox
          label={m.families_waive_charge()}
          checked={waive}
          onChange={(event) => setWaive(event.target.checked)}
        />
      )}
      <PlanPreview change={cancel} />
    </FormDialog>
  );
}

/** A disputed charge may also be left standing. */
export function ChargeDialog({ lesson, ...dialog }: Props): ReactNode {
  const [choice, setChoice] = useState('waive');
  const isUpheld = choice === 'uphold';
  const decide = useSave(isUpheld ? 'PUT /console/lesson/uphold' : 'PUT /console/lesson/waive', dialog.onClose);
  const attendance = useApi('GET /console/lesson/attendance', { arrangementId: lesson.id }).data;
  return (
    <FormDialog
      {...dialog}
      confirm={isUpheld ? m.families_uphold() : m.families_waive_charge()}
      action={decide}
      onSubmit={() => decide.run({ arrangementId: lesson.id })}
    >
      {attendance && <Attendance attendance={attendance} />}
      {lesson.disputed && (
        <Radio.Group label={m.families_dispute()} value={choice} onChange={setChoice}>
          <Stack gap="xs" mt="xs">
            <Radio value="waive" label={m.families_waive_charge()} />
            <Radio value="uphold" label={m.families_uphold()} />
          </Stack>
        </Radio.Group>
      )}
      {!isUpheld && <Text>{m.families_waive_effect({ lessons: m.lessons({ count: lesson.cost }) })}</Text>}
    </FormDialog>
  );
}

export function CorrectDialog({ lesson, ...dialog }: Props): ReactNode {
  const isWaivedIf = (outcome: string): boolean =>
    lesson.waived && (outcome === 'FINISHED' || outcome === 'ABSENT_STUDENT');
  const saved = { outcome: lesson.cancelReason ?? ('FINISHED' as const), star: lesson.star, remark: lesson.remark };
  const form = useRecordForm({
    saved: { ...saved, isLifted: false },
    send: ({ values: { outcome, star, remark, isLifted }, changes }): Promise<unknown> =>
      correct.send({
        arrangementId: lesson.id,
        outcome,
        ...(outcome === 'FINISHED' && { star: star ?? USUAL_STARS, remark: remark ?? '' }),
        ...(isWaivedIf(outcome) && isLifted && { liftWaiver: true }),
        was: { ...saved, ...changes.was },
      }),
    onSaved: dialog.onClose,
  });
  const { outcome, star, remark, isLifted } = form.values;
  const liftWaiver = isWaivedIf(outcome) && isLifted;
  const draft = (outcome !== saved.outcome || liftWaiver) && { arrangementId: lesson.id, outcome, liftWaiver };
  const correct = usePreviewed('PUT /console/lesson/correct', { draft });
  const isFinished = outcome === 'FINISHED';
  const lessons = m.lessons({ count: lesson.cost });
  return (
    <FormDialog
      {...dialog}
      size="lg"
      // Sent unchanged, a late cancellation would be corrected to a free one.
      disabled={!form.isEdited || (Boolean(draft) && !correct.preview)}
      action={{ ...form, refusal: correct.refusal ?? form.refusal }}
      onSubmit={form.submit}
    >
      <NativeSelect
        label={m.families_outcome()}
        data={[{ value: 'FINISHED', label: m.schedule_status_finished() }, ...CANCEL_REASONS.map(optionOf)]}
        {...form.field('outcome')}
      />
      <Text size="sm">{lesson.waived ? m.families_waiver_stands() : m.families_correct_rule({ lessons })}</Text>
      {isWaivedIf(outcome) && <Checkbox label={m.families_lift_waiver({ lessons })} {...form.checkbox('isLifted')} />}
      {isFinished && (
        <>
          <NativeSelect
            label={m.families_stars()}
            data={STARS.map((count) => ({ value: String(count), label: m.stars_of_five({ count }) }))}
            value={star ?? USUAL_STARS}
            onChange={(event) => form.edit({ star: Number(event.target.value) })}
          />
          <Textarea
            label={m.families_comment()}
            description={m.families_parent_reads()}
            autosize
            minRows={3}
            maxLength={MAX_COMMENT_LENGTH}
            value={remark ?? ''}
            onChange={(event) => form.edit({ remark: event.target.value })}
          />
        </>
      )}
      <PlanPreview change={correct} />
    </FormDialog>
  );
}

export function MoveDialog({ lesson, ...dialog }: Props): ReactNode {
  return (
    <MoveLessonDialog
      {...dialog}
      familyId={useFamily().id}
      id={lesson.id}
      startsAt={lesson.startDateTime}
      makesUp={lesson.status !== 'BOOKED'}
    />
  );
}

function optionOf(reason: CancelReason): { value: string; label: string } {
  return { value: reason, label: CANCEL_REASON_LABELS[reason]() };
}
