// The tick's planning, a week from now: every family is due, and has one more lesson to book.
import process from 'node:process';
import { planArrangements } from '../dist/server/flows/timetable/plan-arrangements.js';
import { listFamiliesDue } from '../dist/server/modules/arrangements/plan-records.js';
import { openSchool } from '../dist/server/open-school.js';
import { readConfig } from '../dist/server/platform/config/config.js';
import { openContext } from '../dist/server/platform/context.js';
import { createLog } from '../dist/server/platform/log.js';

const clock = { now: () => new Date(Date.now() + 7.05 * 86_400_000) };
const { runtime, close } = await openSchool({
  config: readConfig(process.env),
  services: { clock },
  log: createLog('error'),
});
for (const parentId of await listFamiliesDue(await openContext(runtime)))
  await planArrangements(await openContext(runtime), parentId);
await close();
