import { FAMILY_VIEWS } from '../../src/contract/family-views.ts';
import { teacherOf } from '../population.ts';
import { asOwner, type Request } from '../requests.ts';
import { p95Of, type Row } from './measures.ts';

const page = (request: object): Request => asOwner('POST', '/console/families/view', { size: 25, ...request });

/** As the screen asks: 25 rows, with the counts of every view. */
export const familyViews: Row = p95Of(
  {
    ...Object.fromEntries(FAMILY_VIEWS.map((view) => [`Families: ${view}`, () => page({ view })])),
    'Families of a teacher': ({ families }, nth) => page({ filters: { teacherId: teacherOf((nth * 37) % families) } }),
    'All families by name': () => page({ sorts: [{ field: 'name' }] }),
    'All families by balance': () => page({ sorts: [{ field: 'balance' }] }),
    'All families by last lesson': () => page({ sorts: [{ field: 'lastLesson', direction: 'DESC' }] }),
  },
  {
    async prepare(school) {
      await school.query(`update parents set follow_up_date = current_date - 1 where promote_code ~ '[05]0$'`);
      await school.query('vacuum analyze parents, family_facts');
      const { counts } = await school.call<{ counts: Record<string, number> }>(page({}));
      const few = FAMILY_VIEWS.filter((view) => (counts[view] ?? 0) < school.families / 100);
      if (few.length > 0) throw new Error(`These views hold too few families to measure: ${few.join(', ')}.`);
    },
  },
);
