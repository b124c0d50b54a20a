import type { Enrollment, School } from '../../../../contract/api.ts';
import type { EnrollmentOperation } from '../../../../contract/transitions.ts';
import { m } from '../../../shared/messages.ts';

export type ConfirmedOperation = Exclude<EnrollmentOperation, 'start' | 'restart'>;

interface Wording {
  label: () => string;
  question: () => string;
  consequences: (enrollment: Enrollment, rules: School['rules']) => string[];
  confirm: () => string;
  done: () => string;
}

export const OPERATIONS: Record<ConfirmedOperation, Wording> = {
  suspend: {
    label: m.enrollment_suspend,
    question: m.enrollment_suspend_question,
    consequences: (_enrollment, rules) => [
      ...withdrawal(rules),
      m.enrollment_suspend_holds({ count: rules.suspendHoldDays }),
    ],
    confirm: m.enrollment_suspend_confirm,
    done: m.enrollment_suspended,
  },
  rearrange: {
    label: m.enrollment_rearrange,
    question: m.enrollment_rearrange_question,
    consequences: ({ status, trial }, rules) => [
      m.enrollment_releases_times(),
      ...(status === 'STARTED' ? (trial ? withdrawal(rules) : [m.enrollment_rearrange_withdraws()]) : []),
      m.enrollment_rearrange_next(),
    ],
    confirm: m.enrollment_rearrange_confirm,
    done: m.enrollment_rearranged,
  },
  cancel: {
    label: m.enrollment_cancel,
    question: m.enrollment_cancel_question,
    consequences: ({ status, arranges }, rules) => [
      ...(arranges.length > 0 ? [m.enrollment_releases_times()] : []),
      ...(status === 'STARTED' ? withdrawal(rules) : []),
      m.enrollment_cancel_keeps(),
    ],
    confirm: m.enrollment_cancel_confirm,
    done: m.enrollment_canceled,
  },
  finish: {
    label: m.enrollment_finish,
    question: m.enrollment_finish_question,
    consequences: () => [m.enrollment_releases_times()],
    confirm: m.enrollment_finish,
    done: m.enrollment_finished,
  },
  recreate: {
    label: m.enrollment_recreate,
    question: m.enrollment_recreate_question,
    consequences: ({ status }) => [
      status === 'FINISHED' ? m.enrollment_recreate_from_start() : m.enrollment_recreate_keeps(),
      m.enrollment_recreate_next(),
    ],
    confirm: m.enrollment_recreate_confirm,
    done: m.enrollment_recreated,
  },
};

function withdrawal({ noticeHours }: School['rules']): string[] {
  return [m.enrollment_lessons_withdrawn(), m.enrollment_notice_stays({ count: noticeHours })];
}
