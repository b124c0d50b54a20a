// The two ways in which a row compares the small school with the large one.
import { CURRENT, serve } from '../builds.ts';
import { withServer, type Cost } from '../processes.ts';
import { judge, percentile } from '../report.ts';
import { send, type Request } from '../requests.ts';
import { waitForFirstTick, type BenchSchool } from '../schools.ts';

const WARM_UP_CALLS = 20;
const CALLS = 100;

export interface RunningSchool extends BenchSchool {
  url: string;
  /** The answer's data. A refusal fails the run. */
  call: <Data = unknown>(request: Request) => Promise<Data>;
}

/** A line of the table. */
export interface Finding {
  work: string;
  small: string;
  large: string;
  growth: string;
}

export type Row = (small: BenchSchool, large: BenchSchool) => Promise<Finding[]>;

interface Setup {
  /** Run on each school before anything is timed. */
  prepare?: (school: RunningSchool) => Promise<unknown>;
  /** More variables for its server. */
  env?: object;
}

/** `nth` counts the calls, for a row that asks for another page or teacher each time. */
type Ask = (school: BenchSchool, nth: number) => Request;

/** The p95 of each call may grow 2 times. The schools take turns, so that the machine's load falls on both alike. */
export function p95Of(calls: Record<string, Ask>, setup: Setup = {}): Row {
  return (smallSchool, largeSchool) =>
    serving(smallSchool, setup, (small) =>
      serving(largeSchool, setup, async (large) => {
        const findings = [];
        for (const [work, ask] of Object.entries(calls)) findings.push({ work, ...(await compare(ask, small, large)) });
        return findings;
      }),
    );
}

async function compare(ask: Ask, small: RunningSchool, large: RunningSchool): Promise<Omit<Finding, 'work'>> {
  const [smallTimes, largeTimes]: [number[], number[]] = [[], []];
  for (let nth = 0; nth < WARM_UP_CALLS + CALLS; nth++) {
    smallTimes.push(await millisecondsOf(() => small.call(ask(small, nth))));
    largeTimes.push(await millisecondsOf(() => large.call(ask(large, nth))));
  }
  const p95 = (times: number[]): number => percentile(times.slice(WARM_UP_CALLS), 0.95);
  return {
    small: `${p95(smallTimes).toFixed(1)} ms`,
    large: `${p95(largeTimes).toFixed(1)} ms`,
    growth: `p95 (≤ 2): ${judge(p95(largeTimes) / p95(smallTimes), { atMost: 2 })}`,
  };
}

/** A job may take 12 times the time, and its server 2 times the memory. It should throw unless its work was done. */
export function costOf(work: string, job: (school: RunningSchool) => Promise<unknown>, setup: Setup = {}): Row {
  const measure = (school: BenchSchool): Promise<Cost> =>
    serving(school, setup, async (running, peakMemory) => ({
      seconds: (await millisecondsOf(() => job(running))) / 1000,
      megabytes: peakMemory(),
    }));
  const show = ({ seconds, megabytes }: Cost): string => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;

  return async (smallSchool, largeSchool) => {
    const [small, large] = [await measure(smallSchool), await measure(largeSchool)];
    const time = judge(large.seconds / small.seconds, { atMost: 12 });
    const memory = judge(large.megabytes / small.megabytes, { atMost: 2 });
    return [{ work, small: show(small), large: show(large), growth: `time (≤ 12): ${time}, memory (≤ 2): ${memory}` }];
  };
}

function serving<Result>(
  school: BenchSchool,
  { prepare, env }: Setup,
  work: (school: RunningSchool, peakMemory: () => number) => Promise<Result>,
): Promise<Result> {
  return withServer(serve(CURRENT), { ...school.env, ...env }, async ({ url, peakMemory }) => {
    async function call<Data>(request: Request): Promise<Data> {
      const { success, code, data } = await send(url, request);
      if (!success) throw new Error(`${request.method} ${request.path} was refused: ${code}`);
      return data as Data;
    }
    const running = { ...school, url, call };
    await waitForFirstTick(school);
    await prepare?.(running);
    return work(running, peakMemory);
  });
}

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
