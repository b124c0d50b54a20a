import type { Output, OwnTime } from '../../../contract/api.ts';
import { formatWeeklyTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';

type Substitute = Output<'GET /console/meeting/substitutes'>[number];

/** What staff should know before they give this teacher a meeting. */
export function substituteNotes({ teachesCourse, ...time }: Substitute): string {
  return [ownTimeNotes(time), !teachesCourse && m.teaching_not_their_course()].filter(Boolean).join(' · ');
}

export function ownTimeNotes({ startDateTime, offersTime }: OwnTime): string {
  const time = m.teaching_own_time({ time: formatWeeklyTime(startDateTime) });
  return offersTime ? time : `${time} · ${m.teaching_not_offered()}`;
}
