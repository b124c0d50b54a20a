import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Progress } from '../../../contract/progress.ts';
import { lockParents } from '../../modules/accounts/parents.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { entryReader } from '../../modules/import/entries.ts';
import type { Entry } from '../../modules/import/entry.ts';
import { gatherHouseholds, type Household } from '../../modules/import/households.ts';
import { loadOfferings } from '../../modules/import/offerings.ts';
import { readFile } from '../../modules/import/read-file.ts';
import type { Choices } from '../../modules/import/reading.ts';
import { lockImports } from '../../modules/import/records.ts';
import { countAdded, type ImportResult } from '../../modules/import/result.ts';
import { withoutNotices } from '../../modules/notices/notify.ts';
import { noteChange } from '../../modules/staff/audit.ts';
import { lockTeachers } from '../../modules/teachers/teachers.ts';
import { apply } from '../../planner/apply.ts';
import { planInBatches } from '../../planner/due.ts';
import { markDue } from '../../planner/requests.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { draftImport, readBasis, ROWS_AT_A_TIME, type Draft } from './draft.ts';

interface Options {
  isDryRun: boolean;
  choices?: Choices;
  /** For the audit log. */
  author: { staffId: string | null; call: string };
  onProgress?: (progress: Progress) => void;
}

/** All or nothing. A dry run, and a file with problems, stop at the draft, which finds every problem. */
export async function importFamilies(ctx: Context, bytes: Buffer, options: Options): Promise<ImportResult> {
  const { source, table, findings: read } = await readFile(bytes, options.choices ?? {});
  const readEntry = entryReader(ctx, table, await loadOfferings(ctx), read);
  const entries: Entry[] = [];
  for (let done = 0; done < table.rows.length; done += ROWS_AT_A_TIME) {
    options.onProgress?.({ stage: 'READING', done, total: table.rows.length });
    await yieldTurn();
    entries.push(...table.rows.slice(done, done + ROWS_AT_A_TIME).map(readEntry));
  }
  const households = await gatherHouseholds(ctx, entries, read);

  const { isDryRun, onProgress } = options;
  // A real import goes through the lessons twice: in memory, and when it books them.
  let draft = await draftImport(ctx, households, (progress) =>
    onProgress?.(progress.stage === 'LESSONS' && !isDryRun ? { ...progress, total: 2 * progress.total } : progress),
  );
  const isClean = ({ effects }: Draft): boolean => read.problems.length + effects.problems.length === 0;
  if (!isDryRun && isClean(draft)) draft = await writeImport(ctx, households, draft, options);
  const { effects, dueIds } = draft;
  const imported = !isDryRun && isClean(draft);
  const showBooked = (done: number): void =>
    onProgress?.({ stage: 'LESSONS', done: dueIds.length + done, total: 2 * dueIds.length });
  if (imported) await planInBatches(ctx, dueIds, { onProgress: showBooked });

  const problems = [...read.problems, ...effects.problems];
  const notes = [...read.notes, ...effects.notes];
  const assumptions = [...read.assumptions, ...effects.assumptions];
  return { ...effects, problems, notes, assumptions, imported, source, headings: table.headings, entries, households };
}

/**
 * Writes the import in one short transaction, drafting it again if the school has changed. Returns the draft that was
 * written.
 */
function writeImport(ctx: Context, households: Household[], first: Draft, { author }: Options): Promise<Draft> {
  return transact(withoutNotices(ctx), async (tx) => {
    await lockImports(tx);
    await lockParents(tx, first.parentIds);
    await lockTeachers(tx, first.teacherIds);
    const { fingerprint, parentIds } = await readBasis(tx, households);
    const isCurrent = fingerprint === first.fingerprint;
    if (!isCurrent) await lockParents(tx, parentIds);
    const draft = isCurrent ? first : await draftImport(tx, households);
    if (draft.effects.problems.length > 0) return draft;

    for (const additions of draft.additions) await additions.write(tx);
    for (let done = 0; done < draft.plans.length; done += ROWS_AT_A_TIME)
      await apply(tx, draft.plans.slice(done, done + ROWS_AT_A_TIME));
    await markDue(tx, draft.dueIds, { quiet: true });
    const { credit, ...counts } = countAdded(draft.effects);
    await noteChange(tx, { ...author, input: { ...counts, lessons: fromHundredths(credit) } });
    return draft;
  });
}
