// `npm run bench [calls] [bulk] [rush] [pages]`. Each figure is measured beside its floor, in the same run.
import { cpus, totalmem } from 'node:os';
import { startPostgres } from '../tests/support/postgres.ts';
import { measureBulkWork } from './bulk.ts';
import { measureCalls } from './calls.ts';
import { measurePages } from './pages.ts';
import { measureRush } from './rush.ts';
import { schoolsOn, type Schools } from './schools.ts';

const PARTS: Record<string, (schools: Schools) => Promise<void>> = {
  calls: measureCalls,
  bulk: measureBulkWork,
  rush: measureRush,
  pages: measurePages,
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
