import type { teacherEndpoints } from '../../../contract/endpoints/teachers.ts';
import { WEEKDAYS, type SlotStatus } from '../../../contract/enums.ts';
import { offerSlots } from '../../flows/timetable/offer-slots.ts';
import { slotChange, toggleSlot } from '../../flows/timetable/toggle-slot.ts';
import { getEnrollment } from '../../modules/enrollments/enrollments.ts';
import { slotOf } from '../../modules/slots/week.ts';
import { refuseOtherTeacher } from '../../modules/staff/staff-sessions.ts';
import { readBookingState } from '../../planner/booking-state.ts';
import { Refusal } from '../../platform/refusal.ts';
import { viewSlot, viewTimeSlots } from '../../views/booking/time-slots.ts';
import { viewTeacher, viewTeacherPage } from '../../views/catalog/teachers.ts';
import type { Handlers } from '../handler.ts';
import { answerPreview } from '../previews.ts';

export const teacherHandlers: Handlers<typeof teacherEndpoints> = {
  'POST /teacher/detail/list': viewTeacherPage,
  async 'GET /teacher/findById'(ctx, { id, enrollmentId }) {
    const enrollment = enrollmentId ? await getEnrollment(ctx, ctx.viewer.id, enrollmentId) : undefined;
    return viewTeacher(ctx, id, enrollment?.credits);
  },
  // A teacher has one week, whose id is the teacher's.
  'GET /teachingTimeSlots/findById': (ctx, { id, enrollmentId }) => viewTimeSlots(ctx, id, enrollmentId),
  'GET /teachingTimeSlots/findByTeacherId': (ctx, { teacherId, enrollmentId }) =>
    viewTimeSlots(ctx, teacherId, enrollmentId),

  async 'PUT /teachingTimeSlots/updateInfo'(ctx, { id, timeSlots }) {
    refuseOtherTeacher(ctx, id);
    const marked = (wanted: SlotStatus): number[] =>
      WEEKDAYS.flatMap((dayOfWeek) =>
        (timeSlots[dayOfWeek] ?? [])
          .filter(({ status }) => status === wanted)
          .map(({ index }) => slotOf({ dayOfWeek, index })),
      );
    await offerSlots(ctx, id, { open: marked('AVAILABLE'), close: marked('FREE') });
    return viewTimeSlots(ctx, id);
  },

  async 'PUT /teachingTimeSlots/timeSlot/toggleBooked'(
    ctx,
    { id: teacherId, enrollmentId, booked, planId, dayOfWeek, index },
  ) {
    const slot = slotOf({ dayOfWeek, index });
    try {
      return viewSlot(
        ctx,
        await toggleSlot(ctx, ctx.viewer.id, { teacherId, enrollmentId, slot, booked }, planId),
        slot,
      );
    } catch (error) {
      if (!(error instanceof Refusal && (error.code === 'SLOT_TAKEN' || error.code === 'GROUP_FULL'))) throw error;
      throw new Refusal(
        error.code,
        viewSlot(ctx, await readBookingState(ctx, ctx.viewer, teacherId, enrollmentId), slot),
      );
    }
  },
  'POST /teachingTimeSlots/timeSlot/toggleBooked/preview': (ctx, { id: teacherId, enrollmentId, booked, ...key }) =>
    answerPreview(ctx, slotChange(ctx.viewer.id, { teacherId, enrollmentId, slot: slotOf(key), booked })),
};
