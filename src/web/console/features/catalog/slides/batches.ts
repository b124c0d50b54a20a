import type { EditedCourse } from '../../../../../contract/api.ts';
import { matchLessons, type Lesson } from './match-lessons.ts';
import { byPath, type Source } from './sources.ts';

/** One row of the course's dialog: a PDF, or pictures whose folder and names say the same. */
export interface Batch {
  path: string;
  sources: Source[];
  /** The lessons that the file names could refer to. */
  candidates: Lesson[];
  /** The chosen lesson. Empty if the batch is left out. */
  lessonId: string;
  isSaved?: boolean;
}

export function makeBatches(sources: Source[], units: EditedCourse['units']): Batch[] {
  const batches = new Map<unknown, Batch>();
  for (const source of sources) {
    const { path, isPdf } = source;
    const candidates = matchLessons(path, isPdf, units);
    const key = isPdf ? source : [path.replace(/[^/]*$/, ''), ...candidates.map(({ id }) => id)].join();
    const [only, rival] = candidates;
    const batch = batches.get(key) ?? { path, sources: [], candidates, lessonId: only && !rival ? only.id : '' };
    batch.sources.push(source);
    batches.set(key, batch);
  }
  return [...batches.values()];
}

/** All that goes to one lesson, in the order of its pages. */
export function sourcesOf(batches: Batch[], lessonId: string): Source[] {
  return batches
    .filter((batch) => batch.lessonId === lessonId && !batch.isSaved)
    .flatMap(({ sources }) => sources)
    .sort(byPath);
}
