import type { Generated } from 'kysely';
import type { LessonKind, LessonLineType, PayCurrency, PayOutcome, WaitingReason } from '../../../../contract/pay.ts';
import type { Localized } from '../../texts/localized.ts';

export interface PayTables {
  payRates: Record<LessonKind, number> & {
    id: string;
    teacherId: string;
    firstDate: string;
    currency: PayCurrency;
    removed: Generated<boolean>;
  };
  payAdjustments: {
    id: string;
    teacherId: string;
    month: string;
    currency: PayCurrency;
    amount: number;
    reason: string;
    createdAt: Date;
    removed: Generated<boolean>;
  };
  payMonths: { month: string; startsAt: Date; endsAt: Date; zoneId: string; missedLessonShare: number; closedAt: Date };
  payLines: {
    month: string;
    teacherId: string;
    meetingId: string;
    /** A line with a waiting reason only names its lesson, and pays nothing. */
    type: LessonLineType | WaitingReason;
    startsAt: Date;
    course: Localized;
    kind: LessonKind;
    outcome: PayOutcome;
    slots: number;
    currency: PayCurrency | null;
    rate: number;
    share: number;
    paidBefore: number;
    amount: number;
  };
}
