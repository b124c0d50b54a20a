import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CURRENT } from './builds.ts';
import { planEveryone } from './planning.ts';
import { timeCommand, type Cost } from './processes.ts';
import { judge, printTable } from './report.ts';
import { expectCount, SIZES, type BenchSchool, type Schools } from './schools.ts';

/** Each piece of work runs as a process of its own, timed from its start to its end. */
export async function measureBulkWork(schools: Schools): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'chalkbird-bench-'));
  const work: Record<string, (families: number) => Promise<Cost>> = {
    'Planning every family': (families) => planEveryone(schools, CURRENT, families),
    Import: (families) =>
      schools.use(CURRENT, 0, (school) => importFamilies(school, families, join(folder, 'families.csv'))),
    Backup: (families) =>
      schools.use(CURRENT, families, ({ env }) =>
        timeCommand([CURRENT.cli, 'backup', join(folder, `${families}.backup`)], env),
      ),
  };

  const rows = [];
  for (const [name, measure] of Object.entries(work)) {
    const [small, large] = [await measure(SIZES.small), await measure(SIZES.large)];
    const show = ({ seconds, megabytes }: Cost): string => `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
    rows.push({
      Work: name,
      [`${SIZES.small} families`]: show(small),
      [`${SIZES.large} families`]: show(large),
      'Time (≤ 12)': judge(large.seconds / small.seconds, { atMost: 12 }),
      'Memory (≤ 2)': judge(large.megabytes / small.megabytes, { atMost: 2 }),
    });
  }
  rmSync(folder, { recursive: true });
  printTable('Bulk work', rows);
}

async function importFamilies(school: BenchSchool, families: number, file: string): Promise<Cost> {
  const rows = Array.from(
    { length: families },
    (_, n) => `王丽 ${n},parent${n}@example.com,+86 131 ${23_000_000 + n},王小美,Lily,girl,2018-09-24,18`,
  );
  writeFileSync(
    file,
    ['Parent name,Email,Mobile,Child name,Child nickname,Gender,Birthday,Balance', ...rows].join('\r\n'),
  );
  const cost = await timeCommand([CURRENT.cli, 'import', file], school.env);
  await expectCount(school, 'students', families);
  return cost;
}
