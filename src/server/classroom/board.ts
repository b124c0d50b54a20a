import { MAX_MARKS, MAX_POINTS, MAX_STROKE_POINTS } from '../../contract/classroom/limits.ts';
import type { Ink, Mark } from '../../contract/classroom/protocol.ts';
import { markOf, rowOf, type RoomChanges } from '../modules/classroom/saved-rooms.ts';
import type { Row } from '../platform/database/database.ts';

/** The ink and words on all of one lesson's pages, and which of them are not saved yet. */
export class Board {
  readonly #meetingId: string;
  readonly #marks = new Map<string, { mark: Mark; position: number }>();
  readonly #used = new Map<string, { marks: number; points: number }>();
  readonly #unsaved = new Set<string>();
  #lastPosition = 0;

  constructor(meetingId: string, saved: Row<'roomMarks'>[]) {
    this.#meetingId = meetingId;
    for (const row of saved) this.#insert(markOf(row), row.position);
  }

  /** Oldest first. */
  list(): Mark[] {
    return Array.from(this.#marks.values(), ({ mark }) => mark);
  }

  find(id: string): Mark | undefined {
    return this.#marks.get(id)?.mark;
  }

  /**
   * A stroke with a known id gains the new points, and words with a known id are replaced. Returns false if the author
   * is at the limit.
   */
  add(mark: Mark): boolean {
    const known = this.#marks.get(mark.id);
    const used = this.#usedBy(mark.by);
    const growth = sizeOf(mark) - (known?.mark.kind === 'WORDS' ? sizeOf(known.mark) : 0);
    if (used.points + growth > MAX_POINTS || (!known && used.marks >= MAX_MARKS)) return false;

    if (!known) this.#insert(mark, this.#lastPosition + 1);
    else if (known.mark.kind === 'STROKE' && mark.kind === 'STROKE') {
      if (sizeOf(known.mark) + growth > MAX_STROKE_POINTS) return false;
      known.mark.points.push(...mark.points);
    } else known.mark = mark;
    if (known) used.points += growth;
    this.#unsaved.add(mark.id);
    return true;
  }

  remove(id: string): void {
    const mark = this.find(id);
    if (!mark) return;
    const used = this.#usedBy(mark.by);
    used.marks -= 1;
    used.points -= sizeOf(mark);
    this.#marks.delete(id);
    this.#unsaved.add(id);
  }

  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  /** If the changes cannot be written, hand them back to `keepUnsaved`. */
  takeUnsaved(): Pick<RoomChanges, 'marks' | 'erased'> {
    const meetingId = this.#meetingId;
    const changes: Pick<RoomChanges, 'marks' | 'erased'> = { marks: [], erased: [] };
    for (const id of this.#unsaved) {
      const kept = this.#marks.get(id);
      if (kept) changes.marks.push(rowOf(meetingId, kept.mark, kept.position));
      else changes.erased.push({ meetingId, id });
    }
    this.#unsaved.clear();
    return changes;
  }

  keepUnsaved({ marks, erased }: Pick<RoomChanges, 'marks' | 'erased'>): void {
    for (const { id } of [...marks, ...erased]) this.#unsaved.add(id);
  }

  #insert(mark: Mark, position: number): void {
    const used = this.#usedBy(mark.by);
    used.marks += 1;
    used.points += sizeOf(mark);
    this.#marks.set(mark.id, { mark, position });
    this.#lastPosition = position;
  }

  #usedBy(person: string): { marks: number; points: number } {
    const used = this.#used.get(person) ?? { marks: 0, points: 0 };
    this.#used.set(person, used);
    return used;
  }
}

/** A letter counts as a point. */
function sizeOf(ink: Ink): number {
  return ink.kind === 'STROKE' ? ink.points.length / 2 : ink.text.length;
}
