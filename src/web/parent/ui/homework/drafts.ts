// A draft outlives its screen, so that going back, or to another tab of the lesson, loses nothing.
import type { HomeworkFileKind } from '../../../../contract/homework.ts';
import { createStore, useStore } from '../../../shared/store.ts';

/** A photo or a recording that is not handed in yet. */
export interface Draft {
  arrangementId: string;
  kind: HomeworkFileKind;
  blob: Blob;
  src: string;
}

const drafts = createStore<Draft[]>([]);

export function useDraft(arrangementId: string): Draft | undefined {
  return useStore(drafts).find((draft) => draft.arrangementId === arrangementId);
}

export function keepDraft(draft: Omit<Draft, 'src'>): void {
  drafts.set([...drafts.get(), { ...draft, src: URL.createObjectURL(draft.blob) }]);
  // It is only in memory, so the browser asks before a reload.
  window.addEventListener('beforeunload', askFirst);
}

export function dropDraft(draft: Draft): void {
  drafts.set(drafts.get().filter((other) => other !== draft));
  URL.revokeObjectURL(draft.src);
  if (drafts.get().length === 0) window.removeEventListener('beforeunload', askFirst);
}

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
}
