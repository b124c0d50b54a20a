import type { Generated } from 'kysely';

export interface FamilyTables {
  familyNotes: { id: string; parentId: string; staffId: string; text: string; createdAt: Date };
  familyFacts: {
    parentId: string;
    joinedAt: Date;
    /** The start of the latest lesson that was recorded as taught. */
    lastTaughtAt: Date | null;
    /** The start of the earliest lesson with no outcome, which may be past. */
    firstBookedAt: Date | null;
    /** When the balance ends, or ended. Null if it does not, or not for some weeks. */
    runsOutAt: Date | null;
    /** A lesson that was cancelled free does not count, here or as a trial. */
    hasBooked: Generated<boolean>;
    hadTrial: Generated<boolean>;
    hasPurchased: Generated<boolean>;
    /** Frozen credit does not count. */
    hasCredit: Generated<boolean>;
    /** A course is suspended for lack of credit, and the credit is still lacking. */
    isStopped: Generated<boolean>;
  };
}
