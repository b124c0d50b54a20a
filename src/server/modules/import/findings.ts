import type { Refusal } from '../../platform/refusal.ts';
import type { Column } from './columns.ts';
import type { Cause } from './finding-texts.ts';
import type { WeekTime } from './values/times.ts';

/** Each is put into words in the reader's language. A `Date` stands for a calendar day. */
export type Blanks = Record<string, string | string[] | number | Date | WeekTime | Refusal | undefined>;

/** A problem, which stops the import, or a note, which does not. With no row, it is about the whole file. */
export interface Finding {
  row?: number;
  column?: Column;
  cause: Cause;
  blanks?: Blanks;
}

export interface Findings {
  problems: Finding[];
  notes: Finding[];
}

/** Thrown by a reader. Whoever catches it knows the cell. */
export class Unreadable extends Error {
  readonly finding: Finding;

  constructor(cause: Cause, blanks?: Blanks, row?: number) {
    super(cause);
    this.finding = { cause, blanks, row };
  }
}
