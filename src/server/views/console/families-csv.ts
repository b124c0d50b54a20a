import type { ListedFamily } from '../../../contract/api.ts';
import type { ConsoleLanguage } from '../../../contract/enums.ts';
import { splitMobile } from '../../modules/accounts/addresses.ts';
import { m, type KeyAfter } from '../../platform/texts/messages.ts';
import { toCsv, type Cell } from './csv.ts';

/** Dates are on the viewer's clock, as on the screen. */
export function familiesAsCsv(families: ListedFamily[], locale: ConsoleLanguage): string {
  const columns: Record<KeyAfter<'families_column_'>, (family: ListedFamily) => Cell> = {
    parent: ({ name }) => name,
    children: ({ children }) => children.join(', '),
    email: ({ email }) => email,
    // The country code has its own column, since a cell that starts with a plus would be shown with an apostrophe.
    country_code: ({ mobile }) => splitMobile(mobile).countryCode,
    mobile: ({ mobile }) => splitMobile(mobile).mobile,
    standing: ({ standing }) => m[`families_standing_${standing}`]({}, { locale }),
    balance: ({ balanceLessons }) => balanceLessons,
    covered_until: ({ coveredUntil }) => wallClockOf(coveredUntil),
    last_lesson: ({ lastLessonAt }) => wallClockOf(lastLessonAt),
    next_lesson: ({ nextLessonAt }) => wallClockOf(nextLessonAt),
    advisor: ({ advisor }) =>
      advisor?.hasLeft ? m.families_has_left({ name: advisor.name }, { locale }) : advisor?.name,
    follow_up: ({ followUpDate }) => followUpDate,
    joined: ({ joinedAt }) => joinedAt.slice(0, 10),
  };
  const titles = (Object.keys(columns) as (keyof typeof columns)[]).map((key) =>
    m[`families_column_${key}`]({}, { locale }),
  );
  return toCsv([titles, ...families.map((family) => Object.values(columns).map((cellOf) => cellOf(family)))]);
}

function wallClockOf(instant: string | null): Cell {
  return instant?.slice(0, 16).replace('T', ' ');
}
