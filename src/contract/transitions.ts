import type { EnrollmentStatus } from './enums.ts';

interface Transition {
  from: readonly EnrollmentStatus[];
  to: EnrollmentStatus;
}

/** Any other transition is refused. Repeating one whose result already holds changes nothing. */
export const TRANSITIONS = {
  start: { from: ['CREATED'], to: 'STARTED' },
  suspend: { from: ['STARTED'], to: 'SUSPENDED' },
  restart: { from: ['SUSPENDED'], to: 'STARTED' },
  rearrange: { from: ['STARTED', 'SUSPENDED'], to: 'CREATED' },
  cancel: { from: ['CREATED', 'STARTED', 'SUSPENDED'], to: 'CANCELED' },
  finish: { from: ['STARTED', 'SUSPENDED'], to: 'FINISHED' },
  recreate: { from: ['CANCELED', 'FINISHED'], to: 'CREATED' },
} as const satisfies Record<string, Transition>;

export type EnrollmentOperation = keyof typeof TRANSITIONS;

const ENROLLED_STATUSES: readonly EnrollmentStatus[] = ['CREATED', 'STARTED', 'SUSPENDED'];

export function allows(status: EnrollmentStatus, operation: EnrollmentOperation): boolean {
  const transition: Transition = TRANSITIONS[operation];
  return transition.from.includes(status);
}

export function isEnrolled(status: EnrollmentStatus): boolean {
  return ENROLLED_STATUSES.includes(status);
}
