import { openSchool } from '../open-school.ts';
import { systemClock } from '../platform/clock.ts';
import { readConfig } from '../platform/config/config.ts';
import { openContext, type Context } from '../platform/context.ts';
import { createLog } from '../platform/log.ts';

/** For a command's one piece of work. It is given no mail, SMS or payments, so it cannot reach anyone. */
export async function inSchool<Result>(work: (ctx: Context) => Promise<Result>): Promise<Result> {
  const config = readConfig(process.env);
  const school = await openSchool({ config, services: { clock: systemClock }, log: createLog('warn') });
  try {
    return await work(await openContext(school.runtime));
  } finally {
    await school.close();
  }
}
