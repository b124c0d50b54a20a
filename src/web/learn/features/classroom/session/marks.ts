import type { Mark } from '../../../../../contract/classroom/protocol.ts';

/** Applies a mark as the server does: a known stroke grows, and known words are replaced. */
export function withMark(marks: readonly Mark[], mark: Mark): Mark[] {
  if (!marks.some(({ id }) => id === mark.id)) return [...marks, mark];
  return marks.map((known) => {
    if (known.id !== mark.id) return known;
    const grows = known.kind === 'STROKE' && mark.kind === 'STROKE';
    return grows ? { ...known, points: [...known.points, ...mark.points] } : mark;
  });
}

export function withoutMarks(marks: readonly Mark[], ids: string[]): Mark[] {
  const erased = new Set(ids);
  return marks.filter(({ id }) => !erased.has(id));
}
