import type { FamilySelection } from '../../../../../contract/api.ts';
import {
  FAMILY_SORTS,
  FAMILY_VIEWS,
  USUAL_SORTS,
  type FamilySort,
  type FamilyView,
} from '../../../../../contract/family-views.ts';
import { useSearchParams } from '../../../ui/address.ts';

const BLANK = { view: 'ALL', course: '', teacher: '', advisor: '', q: '', sort: '', order: 'ASC', page: '1' };
const MAX_PAGE = 1_000_000;

export interface Listing {
  selection: FamilySelection & { view: FamilyView };
  query: string;
  sort: { field: FamilySort; direction: 'ASC' | 'DESC' };
  page: number;
  /** Any change other than the page number returns to page 1. */
  change: (changes: Partial<typeof BLANK>) => void;
}

/** What the Families screen lists, all of it in the address. A value that makes no sense there is passed over. */
export function useListing(): Listing {
  const [{ course, teacher, advisor, q, ...params }, set] = useSearchParams(BLANK);
  const view = FAMILY_VIEWS.find((each) => each === params.view) ?? 'ALL';
  const field = FAMILY_SORTS.find((each) => each === params.sort);
  const page = Number(params.page);
  return {
    selection: {
      view,
      filters: { courseId: course || undefined, teacherId: teacher || undefined, advisorId: advisor || undefined },
    },
    query: q,
    sort: field ? { field, direction: params.order === 'DESC' ? 'DESC' : 'ASC' } : USUAL_SORTS[view],
    page: Number.isInteger(page) && page >= 1 && page <= MAX_PAGE ? page : 1,
    change: (changes) => set({ page: BLANK.page, ...changes }),
  };
}
