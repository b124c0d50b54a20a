import { changeZone } from '../../planner/changes/leaves.ts';
import type { Change } from '../../planner/preview.ts';

/** In a new zone, the family's leave covers other hours, and "next week" begins at another instant. */
export function zoneChange(parentId: string, zoneId: string): Change {
  return { parentId, make: (family) => changeZone(family, zoneId) };
}
