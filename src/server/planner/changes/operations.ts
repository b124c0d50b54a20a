import { allows, TRANSITIONS, type EnrollmentOperation } from '../../../contract/transitions.ts';
import { Refusal } from '../../platform/refusal.ts';
import { enrollmentOf, type Family } from '../family.ts';
import { cancel, finish, hasLessonsLeft, rearrange, recreate, suspend } from './enrollments.ts';
import { start } from './start.ts';

const STEPS: Record<EnrollmentOperation, (family: Family, id: string) => Family> = {
  start,
  restart: start,
  suspend,
  rearrange,
  cancel,
  recreate,
  finish(family, id) {
    if (hasLessonsLeft(family, id)) throw new Refusal('LESSONS_REMAIN');
    return finish(family, id);
  },
};

/** Applies an operation from the table of transitions. Repeating one changes nothing, since phones double-tap. */
export function operate(family: Family, id: string, operation: EnrollmentOperation): Family {
  const { status } = enrollmentOf(family, id);
  if (status === TRANSITIONS[operation].to) return family;
  if (!allows(status, operation)) throw new Refusal('WRONG_ENROLLMENT_STATUS');
  return { ...STEPS[operation](family, id), focus: { enrollmentId: id } };
}
