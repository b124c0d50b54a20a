import type { Group, Slot, SlotNotes } from '../../../../contract/api.ts';
import type { SlotObstacle } from '../../../../contract/enums.ts';
import { m } from '../../../shared/messages.ts';

/** How a cell is drawn, and what it says that a tap would do. */
export interface SlotFace {
  look: 'available' | 'sibling' | 'booked' | 'continued' | 'closed' | 'taken' | 'awaited';
  label: string;
  /** True if the server would refuse a tap. */
  disabled: boolean;
}

const OBSTACLE_LABELS: Record<SlotObstacle, () => string> = {
  WRONG_ENROLLMENT_STATUS: m.slot_unavailable,
  TRIAL_ALREADY_BOOKED: m.slot_unavailable,
  TEACHER_UNAVAILABLE: m.slot_no_bookings,
  // On a free half hour, these two mean that the rest of a longer lesson does not fit.
  SLOT_NOT_OFFERED: m.slot_too_short,
  SLOT_TAKEN: m.slot_too_short,
  SLOT_OVERLAPS: m.slot_overlaps,
  TOO_MANY_SLOTS: m.slot_too_many,
  ALREADY_IN_GROUP: m.slot_other_group,
  GROUP_ENDED: m.slot_group_ended,
  GROUP_FULL: m.slot_full,
};

export function slotFace(slot: Slot, enrollmentId: string): SlotFace {
  if (slot.status === 'AVAILABLE') return openFace(slot, slot);
  if (slot.status === 'BOOKED' && slot.enrollmentId === enrollmentId) {
    const disabled = Boolean(slot.obstacle);
    return slot.continuation
      ? { look: 'continued', label: m.slot_continued(), disabled }
      : { look: 'booked', label: m.slot_booked(), disabled };
  }
  const isTaken = slot.status === 'BOOKED' && !slot.inTheWay;
  const { waitlist } = slot;
  if (waitlist?.entryId && !waitlist.heldUntil)
    return { look: 'awaited', label: m.waitlist_position(waitlist), disabled: false };
  if (isTaken && waitlist) return { look: 'taken', label: m.slot_taken(), disabled: false };
  return { look: 'closed', label: isTaken ? m.slot_taken() : obstacleLabel(slot), disabled: true };
}

export function groupFace(group: Group, time: SlotNotes): SlotFace {
  if (group.joined) return { look: 'booked', label: m.slot_booked(), disabled: Boolean(group.obstacle) };
  return group.obstacle ? { look: 'closed', label: obstacleLabel(group), disabled: true } : openFace(time, group);
}

function openFace({ siblings }: SlotNotes, { waitlist }: Pick<Slot, 'waitlist'>): SlotFace {
  if (waitlist?.heldUntil) return { look: 'available', label: m.waitlist_held(), disabled: false };
  return siblings
    ? { look: 'sibling', label: m.slot_sibling({ names: siblings.join(m.me_name_separator()) }), disabled: false }
    : { look: 'available', label: m.slot_available(), disabled: false };
}

function obstacleLabel({ obstacle, inTheWay }: Pick<Slot, 'obstacle' | 'inTheWay'>): string {
  if (inTheWay) return m.slot_in_the_way({ child: inTheWay.studentNickname, course: inTheWay.courseName });
  return obstacle ? OBSTACLE_LABELS[obstacle]() : m.slot_unavailable();
}
