// A weekly time has one term for each teacher who has it in turn. Without a handover it has one term, with no end.
import { startOn, type Recurrence } from './week.ts';

export interface Term extends Recurrence {
  teacherId: string;
  priceFactor: number;
  /** The term has the dates from `from` up to `until`. Both are in milliseconds, and may be infinite. */
  from: number;
  until: number;
}

export type FormerTerm = Omit<Term, 'from' | 'duration'>;

type HandedTime = Omit<Term, 'from' | 'until'> & { former: FormerTerm[] };

/** A weekly time's terms, earliest first. The last is that of the weekly time's own teacher. */
export function termsOf({ teacherId, slot, zoneId, priceFactor, duration, former }: HandedTime): Term[] {
  return [...former, { teacherId, slot, zoneId, priceFactor, until: Infinity }].map((term, place) => ({
    ...term,
    duration,
    from: former[place - 1]?.until ?? -Infinity,
  }));
}

export function isInTerm({ from, until }: Pick<Term, 'from' | 'until'>, start: Date): boolean {
  return start.getTime() >= from && start.getTime() < until;
}

export interface OccurrenceName {
  occurrenceTeacherId: string | null;
  occurrenceSlot: number | null;
  occurrenceDate: string | null;
}

/** The start of the term's date that this lesson stands for, wherever it was moved. Undefined if it stands for none. */
export function dateInTerm(term: Term, lesson: OccurrenceName): Date | undefined {
  const { occurrenceTeacherId, occurrenceSlot, occurrenceDate } = lesson;
  if (occurrenceTeacherId !== term.teacherId || occurrenceSlot !== term.slot || !occurrenceDate) return undefined;
  const start = startOn(occurrenceDate, term.slot, term.zoneId);
  return isInTerm(term, start) ? start : undefined;
}

export function isOfTime(time: HandedTime, lesson: OccurrenceName): boolean {
  return termsOf(time).some(
    ({ teacherId, slot }) => teacherId === lesson.occurrenceTeacherId && slot === lesson.occurrenceSlot,
  );
}
