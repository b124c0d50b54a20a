import type { OwnTime } from '../../../contract/api.ts';
import type { TeacherWeek } from '../../modules/slots/teacher-week.ts';
import { slotAt, slotsCovered } from '../../modules/slots/week.ts';
import { MINUTE, type Span } from '../../platform/clock.ts';
import { formatInstant } from '../../platform/zones.ts';

/** A meeting as the teacher who would take it sees it. */
export function viewOwnTime({ zoneId, offered }: Pick<TeacherWeek, 'zoneId' | 'offered'>, meeting: Span): OwnTime {
  const { startsAt, endsAt } = meeting;
  const slots = slotsCovered(slotAt(startsAt, zoneId), (endsAt.getTime() - startsAt.getTime()) / MINUTE);
  return { startDateTime: formatInstant(startsAt, zoneId), offersTime: slots.every((slot) => offered.includes(slot)) };
}
