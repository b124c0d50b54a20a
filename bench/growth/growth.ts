import { ADD_OWNER } from '../population.ts';
import { printTable } from '../report.ts';
import { SIZES, type Schools } from '../schools.ts';
import type { Finding } from './measures.ts';
import { ROWS } from './rows.ts';

/** How the console's work grows with the school. */
export async function measureGrowth(schools: Schools): Promise<void> {
  const rows = (process.env.BENCH_ROW?.split(',') ?? Object.keys(ROWS)).map((name) => {
    const row = ROWS[name];
    if (!row) throw new Error(`There is no row "${name}". Choose from: ${Object.keys(ROWS).join(', ')}.`);
    return row;
  });

  const findings: Finding[] = [];
  await schools.useVaried(SIZES.small, (small) =>
    schools.useVaried(SIZES.large, async (large) => {
      for (const school of [small, large]) await school.query(ADD_OWNER);
      for (const row of rows) findings.push(...(await row(small, large)));
    }),
  );
  printTable(
    'Growth',
    findings.map(({ work, small, large, growth }) => ({
      Work: work,
      [`${SIZES.small} families`]: small,
      [`${SIZES.large} families`]: large,
      Growth: growth,
    })),
  );
}
