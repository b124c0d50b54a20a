import { deepStrictEqual } from 'node:assert';
import autocannon from 'autocannon';
import { CURRENT, serve } from './builds.ts';
import { inBench, withServer } from './processes.ts';
import { judge, median, percentile, printTable } from './report.ts';
import { CALLS, send } from './requests.ts';
import { scaled, SIZES, type BenchSchool, type Schools } from './schools.ts';

const CONNECTIONS = 10;
/** Fewer than three to a family, which is how many slots each can book. */
const REQUESTS = scaled(2500);
const ROUNDS = 5;
/** Shares no factor with a school's size, so requests visit every family, and neighbours do not come together. */
const STRIDE = 37;

const CHOSEN = (process.env.BENCH_CALL ?? '').split(',').flatMap((part) => {
  const names = Object.keys(CALLS).filter((name) => name.includes(part));
  if (names.length === 0) throw new Error(`There is no call "${part}". Choose from: ${Object.keys(CALLS).join(', ')}.`);
  return names;
});

interface Contender {
  school: BenchSchool;
  url: string;
}

export function measureCalls(schools: Schools): Promise<void> {
  return schools.use(CURRENT, SIZES.small, (small) =>
    schools.use(CURRENT, SIZES.large, (large) =>
      withServer([inBench('floor-server.js')], small.env, (floor) =>
        withServer(serve(CURRENT), small.env, (product) =>
          withServer(serve(CURRENT), large.env, (tenfold) =>
            compare(
              { school: small, url: floor.url },
              { school: small, url: product.url },
              { school: large, url: tenfold.url },
            ),
          ),
        ),
      ),
    ),
  );
}

async function compare(...contenders: [floor: Contender, product: Contender, tenfold: Contender]): Promise<void> {
  const rows = [];
  for (const name of CHOSEN) {
    for (const family of [0, 11, SIZES.small - 1]) {
      const answers = [];
      for (const { url, school } of contenders.slice(0, 2)) {
        await releasePicks(school);
        answers.push(await send(url, CALLS[name]!(family, 0)));
      }
      deepStrictEqual(answers[0], answers[1], `${name}: the floor and the product answer differently.`);
    }

    // They take turns, so that a slow minute of the machine falls on all three. The first round only warms up.
    const rounds = [];
    for (let round = 0; round <= ROUNDS; round++)
      rounds.push({
        floor: await load(contenders[0], name, round),
        product: await load(contenders[1], name, round),
        tenfold: await load(contenders[2], name, round),
      });
    const of = (pick: (round: (typeof rounds)[number]) => number): number => median(rounds.slice(1).map(pick));

    rows.push({
      Call: name,
      'Floor, calls/s': Math.round(of(({ floor }) => floor.perSecond)),
      'Chalkbird, calls/s': Math.round(of(({ product }) => product.perSecond)),
      'Ratio (≥ 0.6)': judge(
        of(({ floor, product }) => product.perSecond / floor.perSecond),
        { atLeast: 0.6 },
      ),
      'p95, ms': of(({ product }) => product.p95).toFixed(1),
      'p95 at ten times, ms': of(({ tenfold }) => tenfold.p95).toFixed(1),
      'Ratio (≤ 1.25)': judge(
        of(({ product, tenfold }) => tenfold.p95 / product.p95),
        { atMost: 1.25 },
      ),
    });
  }
  printTable('Calls', rows);
}

async function load(
  { url, school }: Contender,
  name: string,
  round: number,
): Promise<{ perSecond: number; p95: number }> {
  await releasePicks(school);
  const times: number[] = [];
  let [sent, refused, ended] = [0, 0, 0];
  const began = performance.now();
  const run = autocannon({
    ...{ url, connections: CONNECTIONS, amount: REQUESTS, sampleInt: 50 },
    requests: [
      {
        setupRequest: (defaults: object) => ({
          ...defaults,
          ...CALLS[name]!(((round * REQUESTS + sent) * STRIDE) % school.families, Math.floor(sent++ / school.families)),
        }),
        onResponse: (_status: number, body: string) => void (body.startsWith('{"success":true') || refused++),
      },
    ],
  });
  run.on('response', (_client: unknown, _status: number, _bytes: number, milliseconds: number) => {
    times.push(milliseconds);
    ended = performance.now();
  });
  await run;
  if (refused > 0 || times.length < REQUESTS)
    throw new Error(`${name}: ${refused} of ${times.length} answers were refusals.`);
  return { perSecond: (1000 * times.length) / (ended - began), p95: percentile(times, 0.95) };
}

async function releasePicks(school: BenchSchool): Promise<void> {
  await school.query('delete from weekly_times where held_until is not null');
  await school.query('vacuum weekly_times, slot_holds');
}
