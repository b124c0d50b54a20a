import type { Arrangement } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';

/** The preview's charge as a sentence, and a button label that repeats it. */
export function cancelTerms(lesson: Arrangement, late: boolean, charge: number): { terms: string; confirm: string } {
  const time = formatDayTime(lesson.freeCancelUntil);
  const lessons = m.lessons({ count: charge });
  if (!late) {
    const terms = lesson.trial ? m.schedule_cancel_trial_free({ time }) : m.schedule_cancel_free({ time });
    return { terms, confirm: m.schedule_cancel_confirm_free() };
  }
  return lesson.trial
    ? { terms: m.schedule_cancel_trial_late({ time }), confirm: m.schedule_cancel_confirm_trial() }
    : { terms: m.schedule_cancel_late({ time, lessons }), confirm: m.schedule_cancel_confirm_late({ lessons }) };
}
