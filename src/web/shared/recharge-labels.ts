import type { RechargeStatus, RechargeType } from '../../contract/enums.ts';
import { m } from './messages.ts';

export const STATUS_LABELS: Record<RechargeStatus, () => string> = {
  CREATED: m.wallet_status_created,
  COMPLETED: m.wallet_status_completed,
  VOIDED: m.wallet_status_voided,
};

export const TYPE_LABELS: Record<RechargeType, () => string> = {
  USER: m.wallet_type_user,
  SYSTEM: m.wallet_type_system,
  STAFF: m.wallet_type_staff,
};
