// `npm run bench [part…]`. Each figure is measured beside its floor or an earlier release, in the same run.
import { cpus, totalmem } from 'node:os';
import { startPostgres } from '../tests/support/postgres.ts';
import { measureBulkWork } from './bulk.ts';
import { measureEmbeddedImport } from './embedded-import.ts';
import { measureGrowth } from './growth/growth.ts';
import { measureInk } from './ink.ts';
import { measureMemory } from './memory.ts';
import { measurePlanning } from './planning.ts';
import { measureRush } from './rush.ts';
import { measureClosure, measureSyllabusEdit } from './school-wide.ts';
import { schoolsOn, type Schools } from './schools.ts';
import { measureSlideBackup } from './slide-backup.ts';

const PARTS: Record<string, (schools: Schools) => Promise<void>> = {
  // These three load tools of their own, which the rest can do without.
  calls: async (schools) => (await import('./calls.ts')).measureCalls(schools),
  pages: async () => (await import('./pages.ts')).measurePages(),
  enter: async (schools) => (await import('./first-frame.ts')).measureFirstFrame(schools),
  bulk: measureBulkWork,
  growth: measureGrowth,
  rush: measureRush,
  planning: measurePlanning,
  closure: measureClosure,
  syllabus: measureSyllabusEdit,
  import: measureEmbeddedImport,
  ink: measureInk,
  memory: () => measureMemory(postgres.url),
  slides: () => measureSlideBackup(postgres.url),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const parts = chosen.map((name) => {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  return part;
});

console.log(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
const postgres = await startPostgres();
try {
  const schools = schoolsOn(postgres.url);
  for (const part of parts) await part(schools);
} finally {
  postgres.stop();
}
