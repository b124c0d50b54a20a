import type { CardUnit } from '../../contract/enums.ts';
import { m } from './messages.ts';

export function cardUnitLabel(unit: CardUnit): string {
  return { MONTH: m.wallet_unit_month, QUARTER: m.wallet_unit_quarter, HALF_YEAR: m.wallet_unit_half_year, YEAR: m.wallet_unit_year }[unit]();
}
