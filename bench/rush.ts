import { onBothBuilds, serve } from './builds.ts';
import { FAMILIES_PER_TEACHER, freeSlotOf, idOf } from './population.ts';
import { withServer, type Server } from './processes.ts';
import { countCodes, judgeAgainst, percentile, printBuilds } from './report.ts';
import { bookSlot, CALLS, startEnrollment, timed, type Request, type Timing } from './requests.ts';
import { scaled, SIZES, waitForFirstTick, type BenchSchool, type Schools } from './schools.ts';

const PARENTS = scaled(500);
/** Five parents want each of the best slots. */
const RIVALS = 5;

export async function measureRush(schools: Schools): Promise<void> {
  const rushes = await onBothBuilds((build) =>
    schools.use(build, SIZES.large, (school) => withServer(serve(build), school.env, (server) => rush(school, server))),
  );
  const { before, now } = rushes;
  if (now.errors.length + now.doubled + now.faults > 0 || now.served !== PARENTS) process.exitCode = 1;

  printBuilds(`${PARENTS} parents book at once, in the school of ${SIZES.large} families`, rushes, (result) => ({
    Calls: result.calls,
    'Have lessons': result.served,
    Errors: countCodes(result.errors),
    'Double bookings': result.doubled,
    'Faults in the books': result.faults,
    'p95 of a call, s': (result.p95 / 1000).toFixed(2),
    'Of the release (≤ 0.2)': result === now ? judgeAgainst(before?.p95, now.p95, 0.2) : '',
    'p95 of a parent, s': (result.p95OfParent / 1000).toFixed(2),
    'Peak memory, MB (≤ 250)': `${Math.round(result.megabytes)}${result.megabytes > 250 ? ' (missed)' : ''}`,
  }));
}

/** Slots open. At one instant each parent loads the grid, taps a slot, takes another if it is gone, and starts. */
async function rush(school: BenchSchool, { url, peakMemory }: Server) {
  const timings: Timing[] = [];
  async function call(request: Request): Promise<string> {
    const timing = await timed(url, request);
    timings.push(timing);
    return timing.code;
  }

  /** Returns how long the parent waited in all, in milliseconds. */
  async function parent(family: number): Promise<number> {
    const began = performance.now();
    await call(CALLS['Slot grid']!(family, 0));
    const favourite = freeSlotOf(Math.floor((family % FAMILIES_PER_TEACHER) / RIVALS), 0);
    if ((await call(bookSlot(family, favourite))) === 'SLOT_TAKEN') await call(bookSlot(family, freeSlotOf(family, 1)));
    await call(startEnrollment(family));
    return performance.now() - began;
  }

  await waitForFirstTick(school);
  const waits = await Promise.all(Array.from({ length: PARENTS }, (_, family) => parent(family)));
  const megabytes = peakMemory();

  const served = await school.query(
    `select from enrollments where course_id = '${idOf('course', 1)}' and status = 'STARTED'
      and exists (select from arrangements where enrollment_id = enrollments.id and status = 'BOOKED')`,
  );
  const doubled = await school.query('select from weekly_times group by teacher_id, slot having count(*) > 1');
  const times = timings.map(({ milliseconds }) => milliseconds);
  return {
    calls: timings.length,
    served: served.length,
    errors: timings.map(({ code }) => code).filter((code) => code !== 'OK' && code !== 'SLOT_TAKEN'),
    doubled: doubled.length,
    faults: (await school.audit()).length,
    p95: percentile(times, 0.95),
    p95OfParent: percentile(waits, 0.95),
    megabytes,
  };
}
