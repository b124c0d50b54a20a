import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Progress } from '../../../contract/progress.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { entryReader, type Entry } from '../../modules/import/entries.ts';
import { Unreadable, type Findings } from '../../modules/import/findings.ts';
import { gatherHouseholds, type Household } from '../../modules/import/households.ts';
import { loadOfferings } from '../../modules/import/offerings.ts';
import { lockImports } from '../../modules/import/records.ts';
import { countAdded, noEffects, type Effects, type ImportResult } from '../../modules/import/result.ts';
import { readTable } from '../../modules/import/table.ts';
import { withoutNotices } from '../../modules/notices/notify.ts';
import { noteChange } from '../../modules/staff/audit.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { addHouseholds, type Unplanned } from './add-households.ts';
import { planFamily, type SlotTakers } from './book-times.ts';

/** Small enough that no statement, and no pause between two, comes near the database's patience. */
const BATCH = 500;

interface Options {
  isDryRun: boolean;
  /** For the audit log. */
  author: { staffId: string | null; call: string };
  onProgress?: (progress: Progress) => void;
}

/** Thrown to roll back. */
class Undo extends Error {}

/** All or nothing. A dry run, and a file with problems, take every step and roll back, so that all problems are found. */
export async function importFamilies(ctx: Context, bytes: Buffer, options: Options): Promise<ImportResult> {
  const read: Findings = { problems: [], notes: [] };
  const table = await readTable(bytes, read).catch((error: unknown) => {
    if (!(error instanceof Unreadable)) throw error;
    read.problems.push(error.finding);
    return { headings: {}, rows: [] };
  });
  const readEntry = entryReader(ctx, table, await loadOfferings(ctx), read);
  const entries: Entry[] = [];
  for await (const rows of inSteps(table.rows, BATCH, 'READING', options)) entries.push(...rows.map(readEntry));
  const households = gatherHouseholds(ctx, entries, read.problems);

  let effects = noEffects();
  const imported = await transact(withoutNotices(ctx), async (tx) => {
    effects = await moveIn(tx, households, options);
    if (options.isDryRun || read.problems.length + effects.problems.length > 0) throw new Undo();
    const { credit, ...counts } = countAdded(effects);
    await noteChange(tx, { ...options.author, input: { ...counts, lessons: fromHundredths(credit) } });
    return true;
  }).catch((error: unknown) => {
    if (error instanceof Undo) return false;
    throw error;
  });

  const problems = [...read.problems, ...effects.problems];
  const notes = [...read.notes, ...effects.notes];
  return { ...effects, problems, notes, imported, headings: table.headings, entries, households };
}

async function moveIn(ctx: Context, households: Household[], options: Options): Promise<Effects> {
  const effects = noEffects();
  await lockImports(ctx);

  const accounts = new Map<string, number>();
  const unplanned: Unplanned[] = [];
  for await (const batch of inSteps(households, BATCH, 'FAMILIES', options))
    unplanned.push(...(await addHouseholds(ctx, batch, accounts, effects)));

  const takers: SlotTakers = new Map();
  for await (const batch of inSteps(unplanned, 1, 'LESSONS', options))
    for (const family of batch) await planFamily(ctx, family, takers, effects);
  return effects;
}

async function* inSteps<Item>(
  items: Item[],
  size: number,
  stage: Progress['stage'],
  { onProgress }: Options,
): AsyncGenerator<Item[]> {
  for (let done = 0; done < items.length; done += size) {
    onProgress?.({ stage, done, total: items.length });
    // The embedded database answers without a turn of the event loop, in which the progress would be sent.
    await yieldTurn();
    yield items.slice(done, done + size);
  }
}
