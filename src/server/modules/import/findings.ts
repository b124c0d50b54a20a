import type { Refusal } from '../../platform/refusal.ts';
import type { KeyAfter } from '../../platform/texts/messages.ts';
import type { Column } from './columns.ts';
import type { WeekTime } from './week-time.ts';

/** Names a message in messages/server-console-import, where `{value}` is the cell as it was written. */
export type Cause = KeyAfter<'finding_'>;

/** A message's inputs, each formatted in the reader's language. A `Date` stands for a calendar day. */
export type Blanks = Record<string, string | string[] | number | Date | WeekTime | Refusal | undefined>;

/** A finding with no row is about the whole file. */
export interface Finding {
  row?: number;
  column?: Column;
  cause: Cause;
  blanks?: Blanks;
}

export interface Findings {
  /** Problems stop the import. */
  problems: Finding[];
  /** Notes do not stop it, but the owner may want to change the file. */
  notes: Finding[];
  /** How something was read that the file does not spell out. */
  assumptions: Finding[];
}

export function noFindings(): Findings {
  return { problems: [], notes: [], assumptions: [] };
}

/** Thrown by a value's parser. The caller catches it and adds the row and column. */
export class Unreadable extends Error {
  readonly finding: Finding;

  constructor(cause: Cause, blanks?: Blanks, row?: number) {
    super(cause);
    this.finding = { cause, blanks, row };
  }
}
