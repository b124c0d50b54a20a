import { m } from '../../../shared/messages.ts';

/** The ways to stop a course's lessons. */
export const STOP_NAMES = ['suspend', 'rearrange', 'cancel'] as const;
export type Stop = (typeof STOP_NAMES)[number];

interface Wording {
  label: () => string;
  title: (about: { child: string }) => string;
  /** Says what the parent can do afterwards. The preview lists the consequences. */
  note?: () => string;
  confirm: () => string;
  done: () => string;
  alwaysAsk?: boolean;
}

export const STOPS: Record<Stop, Wording> = {
  suspend: {
    label: m.enrollment_suspend,
    title: m.enrollment_suspend_question,
    confirm: m.enrollment_suspend_confirm,
    done: m.enrollment_suspended,
    alwaysAsk: true,
  },
  rearrange: {
    label: m.enrollment_rearrange,
    title: m.enrollment_rearrange_question,
    note: m.enrollment_rearrange_next,
    confirm: m.enrollment_rearrange_confirm,
    done: m.enrollment_rearranged,
  },
  cancel: {
    label: m.enrollment_cancel,
    title: m.enrollment_cancel_question,
    note: m.enrollment_cancel_keeps,
    confirm: m.enrollment_cancel_confirm,
    done: m.enrollment_canceled,
    alwaysAsk: true,
  },
};
