import { m } from '../../../shared/messages.ts';

export const KIND_LABELS = { oneToOne: m.pay_one_to_one, group: m.pay_group, trial: m.pay_trial };
export const ADJUSTMENT_LABELS = { BONUS: m.pay_bonus, DEDUCTION: m.pay_deduction };
