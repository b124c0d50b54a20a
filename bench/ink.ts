import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { BLANK_PAGE, SOCKET_PATH, type Command, type Entrance } from '../src/contract/classroom/protocol.ts';
import { CURRENT, serve } from './builds.ts';
import { beginLessons, entrancesOf } from './live-lessons.ts';
import { inBench, withServer } from './processes.ts';
import { judge, median, percentile, printTable } from './report.ts';
import { scaled, waitForFirstTick, type Schools } from './schools.ts';

const ROOMS = scaled(200);
const ROUNDS = 5;
/** A moving pen sends this often. A stroke lasts a second, and a round is ten of them. */
const SEND_EVERY_MS = 50;
const PIECES_PER_STROKE = 20;
const PIECES_PER_ROUND = 200;

interface Room {
  teacher: WebSocket;
  pupil: WebSocket;
}

export function measureInk(schools: Schools): Promise<void> {
  return schools.use(CURRENT, ROOMS, async (school) => {
    await beginLessons(school);
    await withServer([inBench('bare-relay.js')], {}, (bare) =>
      withServer(serve(CURRENT), school.env, async (ours) => {
        await waitForFirstTick(school);
        const floorRooms = await openRooms(async (family) => ({
          teacher: await connect(`${bare.url}/${family}`),
          pupil: await connect(`${bare.url}/${family}`),
        }));
        const ourRooms = await openRooms(async (family) => ({
          teacher: await enter(ours.url, entrancesOf(family).teacher),
          pupil: await enter(ours.url, entrancesOf(family).pupil),
        }));

        const rounds: { floor: number; chalkbird: number }[] = [];
        for (let round = 0; round <= ROUNDS; round++)
          rounds.push({ floor: await draw(floorRooms), chalkbird: await draw(ourRooms) });
        const measured = rounds.slice(1);
        const megabytes = Math.round(ours.peakMemory());
        for (const { teacher, pupil } of [...floorRooms, ...ourRooms]) [teacher, pupil].forEach((each) => each.close());

        printTable(`${ROOMS} rooms drawing on one process`, [
          {
            'Bare relay, p95, ms': median(measured.map(({ floor }) => floor)).toFixed(2),
            'Chalkbird, p95, ms': median(measured.map(({ chalkbird }) => chalkbird)).toFixed(2),
            'Ratio (≤ 3)': judge(median(measured.map(({ floor, chalkbird }) => chalkbird / floor)), { atMost: 3 }),
            'Peak memory, MB (≤ 300)': `${megabytes}${megabytes > 300 ? ' (missed)' : ''}`,
          },
        ]);
      }),
    );
  });
}

async function openRooms(open: (family: number) => Promise<Room>): Promise<Room[]> {
  const rooms: Room[] = [];
  for (let family = 0; family < ROOMS; family++) rooms.push(await open(family));
  return rooms;
}

async function connect(url: string): Promise<WebSocket> {
  const socket = new WebSocket(url.replace('http', 'ws'));
  await once(socket, 'open');
  return socket;
}

async function enter(url: string, entrance: Entrance): Promise<WebSocket> {
  const socket = await connect(url + SOCKET_PATH);
  const media = { microphone: true, camera: true, screen: false };
  socket.send(JSON.stringify({ type: 'join', device: randomUUID(), resume: false, media, ...entrance }));
  const answer = String((await once(socket, 'message'))[0]);
  if (!answer.includes('"welcome"')) throw new Error(`The ${entrance.role} was not let in: ${answer}`);
  return socket;
}

/** Every teacher draws at once. Gives ink's p95 from a teacher's socket to her pupil's. Fails if ink is lost. */
async function draw(rooms: Room[]): Promise<number> {
  const delays: number[] = [];
  await Promise.all(
    rooms.map(async ({ teacher, pupil }, index) => {
      // A socket keeps its order, so the oldest piece on its way is the one that arrives.
      const sentAt: number[] = [];
      const hear = (message: Buffer): void => {
        if (message.includes('"points"')) delays.push(performance.now() - (sentAt.shift() ?? NaN));
      };
      pupil.on('message', hear);
      await sleep((index / rooms.length) * SEND_EVERY_MS);
      let id = '';
      for (let piece = 0; piece < PIECES_PER_ROUND; piece++) {
        if (piece % PIECES_PER_STROKE === 0) id = randomUUID();
        const points = Array.from({ length: 6 }, (_, place) => 1000 + piece * 40 + place);
        sentAt.push(performance.now());
        teacher.send(JSON.stringify({ type: 'draw', id, page: BLANK_PAGE, color: 'RED', points } satisfies Command));
        await sleep(SEND_EVERY_MS);
      }
      while (sentAt.length > 0) await once(pupil, 'message', { signal: AbortSignal.timeout(10_000) });
      pupil.off('message', hear);
    }),
  );
  return percentile(delays, 0.95);
}
