import type { waitlistEndpoints } from '../../../contract/endpoints/waitlists.ts';
import { joinWaitlist, leaveWaitlist } from '../../flows/timetable/wait-for-place.ts';
import { slotOf } from '../../modules/slots/week.ts';
import { first } from '../../platform/refusal.ts';
import { viewWaitlistEntries } from '../../views/booking/waitlists.ts';
import { done, type Handlers } from '../handler.ts';

export const waitlistHandlers: Handlers<typeof waitlistEndpoints> = {
  'GET /waitlist/findAll': (ctx) => viewWaitlistEntries(ctx),
  async 'POST /waitlist'(ctx, { enrollmentId, teacherId, ...key }) {
    const id = await joinWaitlist(ctx, ctx.viewer.id, { enrollmentId, teacherId, slot: slotOf(key) });
    return first(await viewWaitlistEntries(ctx, id));
  },
  'DELETE /waitlist/deleteById': (ctx, { id }) => done(leaveWaitlist(ctx, ctx.viewer.id, id, ctx.viewer.isStaff)),
};
