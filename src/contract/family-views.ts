export const FAMILY_VIEWS = ['ALL', 'FOLLOW_UP', 'TRIAL_NO_PURCHASE', 'RUNNING_OUT', 'QUIET', 'NEVER_BOOKED'] as const;
export type FamilyView = (typeof FAMILY_VIEWS)[number];

/** A family has the first of these that is true of it. OUT_OF_CREDIT is a course that is suspended for want of credit. */
export const STANDINGS = [
  'LOCKED',
  'OUT_OF_CREDIT',
  'RUNNING_OUT',
  'TRIAL_NO_PURCHASE',
  'QUIET',
  'NEVER_BOOKED',
  'LEARNING',
  'NOTHING_BOOKED',
] as const;
export type Standing = (typeof STANDINGS)[number];

export const FAMILY_SORTS = [
  'name',
  'standing',
  'balance',
  'lastLesson',
  'nextLesson',
  'advisor',
  'followUp',
  'joined',
] as const;
export type FamilySort = (typeof FAMILY_SORTS)[number];

/** Each view's order until another is asked for. */
export const USUAL_SORTS: Record<FamilyView, { field: FamilySort; direction: 'ASC' | 'DESC' }> = {
  ALL: { field: 'joined', direction: 'DESC' },
  FOLLOW_UP: { field: 'followUp', direction: 'ASC' },
  TRIAL_NO_PURCHASE: { field: 'lastLesson', direction: 'DESC' },
  RUNNING_OUT: { field: 'lastLesson', direction: 'DESC' },
  QUIET: { field: 'lastLesson', direction: 'DESC' },
  NEVER_BOOKED: { field: 'joined', direction: 'DESC' },
};

export const RUNNING_OUT_DAYS = 14;
export const QUIET_DAYS = 21;

/** As a filter's advisor: the families that have none, or whose advisor has left. */
export const NO_ADVISOR = 'NONE';

export const FUNNEL_STAGES = ['SIGNED_UP', 'TRIAL', 'PAID', 'RENEWED'] as const;
export type FunnelStage = (typeof FUNNEL_STAGES)[number];
