import type { ReactNode } from 'react';
import type { Enrollment, Slot, SlotKey } from '../../../../contract/api.ts';
import { formatWeeklyTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Note } from '../../ui/card.tsx';
import { ConfirmSheet } from '../../ui/sheet.tsx';

interface Props {
  enrollment: Enrollment;
  teacherId: string;
  /** The taken time, or all of the full group's. */
  times: (SlotKey & Pick<Slot, 'startTime'>)[];
  waitlist: NonNullable<Slot['waitlist']>;
  onClose: () => void;
}

/** Joins the waiting list of a place that is taken, or leaves it. */
export function WaitSheet({ enrollment, teacherId, times, waitlist, onClose }: Props): ReactNode {
  const { position, entryId } = waitlist;
  const hours = useSchool().data?.rules.offerHoldHours;
  function onRefusal(): boolean {
    onClose();
    return false;
  }
  const join = useAction('POST /waitlist', { success: m.waitlist_joined, onSuccess: onClose, onRefusal });
  const leave = useAction('DELETE /waitlist/deleteById', { success: m.waitlist_left, onSuccess: onClose, onRefusal });
  const [time] = times;
  if (!time) return null;

  const place = { enrollmentId: enrollment.id, teacherId, dayOfWeek: time.dayOfWeek, index: time.index };
  return (
    <ConfirmSheet
      title={entryId ? m.waitlist_position({ position }) : m.waitlist_join_question()}
      confirm={entryId ? m.waitlist_leave() : m.waitlist_join()}
      danger={Boolean(entryId)}
      busy={join.pending || leave.pending}
      onConfirm={() => (entryId ? leave.run({ id: entryId }) : join.run(place))}
      onClose={onClose}
    >
      <Note>
        {[enrollment.studentNickname, ...times.map(({ startTime }) => formatWeeklyTime(startTime))].join(' · ')}
      </Note>
      {!entryId && (
        <p>
          <strong>{m.waitlist_would_be({ position })}</strong>
        </p>
      )}
      {hours && <p>{m.waitlist_how({ hours: m.hours({ count: hours }) })}</p>}
    </ConfirmSheet>
  );
}
