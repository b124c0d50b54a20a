import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { lockParents } from '../../modules/accounts/parents.ts';
import { findShifts, listFamiliesIn, shiftMeetings } from '../../modules/arrangements/shift-meetings.ts';
import { adoptZoneData } from '../../modules/school/school.ts';
import { ZONE_DATA_VERSION } from '../../platform/zones.ts';
import { planFamilies } from './plan-arrangements.ts';

/** When a country changes its clocks' rules, lessons stay at the teacher's wall time, and so move as instants. */
export function followZoneData(ctx: Context): Promise<void> {
  return transact(ctx, async (tx) => {
    if (!(await adoptZoneData(tx, ZONE_DATA_VERSION))) return;
    const shifts = await findShifts(tx);
    const families = await listFamiliesIn(tx, shifts);
    await lockParents(tx, families);
    await shiftMeetings(tx, shifts);
    await planFamilies(tx, families);
  });
}
