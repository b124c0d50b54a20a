// The rooms that this process runs. A room works from memory: its changes are saved shortly afterwards, and the
// timetable and the logins are read again every second, each for all rooms in one statement.
import type { Command } from '../../contract/classroom/protocol.ts';
import { parseFacts, readFacts } from '../modules/classroom/facts.ts';
import { readValidLogins } from '../modules/classroom/logins.ts';
import { saveRooms, takeOverRoom } from '../modules/classroom/saved-rooms.ts';
import { listMeetingSlides } from '../modules/slides/slides.ts';
import { after, SECOND } from '../platform/clock.ts';
import type { Config } from '../platform/config/config.ts';
import { openContext, type Context, type Runtime } from '../platform/context.ts';
import { oneAtATime, type Queue } from '../platform/one-at-a-time.ts';
import { localRelay, type Host, type Port } from '../platform/relay/relay.ts';
import { sharedRelay } from '../platform/relay/shared-relay.ts';
import { repeat } from '../platform/repeat.ts';
import { handleCommand } from './commands.ts';
import { applyFacts, dismissAll, enter, leave, recheck } from './membership.ts';
import { sayBye } from './messages.ts';
import { Room, type Arrival, type Member } from './room.ts';

/** With more rooms, writes are rarer and larger, so that they keep a small share of the process's time. */
const SAVE_EVERY_MS = 50;
const SAVE_LATER_PER_ROOM_MS = 10;
const SAVE_AT_LEAST_EVERY_MS = 2 * SECOND;

export interface Rooms {
  /** Connects to the meeting's room, in whichever process runs it. */
  connect: (meetingId: string, arrival: Arrival, browser: Port<string>) => Promise<Port<Command>>;
  /** Saves every room, and frees it for another process. */
  close: () => Promise<void>;
}

interface RoomEntry {
  room?: Room;
  /** The facts that the room follows, as they were read. */
  facts?: string;
  /** Whatever reads the database for this room takes its turn, so that older facts never follow newer ones. */
  inTurn: Queue;
  /** How many arrivals are not yet admitted or refused. */
  arriving: number;
}

export function openRooms(runtime: Runtime, { databaseUrl, turn }: Config): Rooms {
  const entries = new Map<string, RoomEntry>();
  let isClosed = false;
  let latest: { ctx: Context; clockOffset: number };

  async function readContext(): Promise<Context> {
    const ctx = await openContext(runtime);
    latest = { ctx, clockOffset: ctx.now.getTime() - runtime.clock.now().getTime() };
    return ctx;
  }

  /** A context on the school's clock, with no query. The clock was read when a member entered. */
  function context(): Context {
    return { ...latest.ctx, now: after(runtime.clock.now(), latest.clockOffset) };
  }

  /** Opens the room, or brings it up to date. Undefined if its meeting is gone. */
  async function refresh(meetingId: string, entry: RoomEntry): Promise<Room | undefined> {
    const ctx = await readContext();
    const text = (await readFacts(ctx.db, [meetingId])).get(meetingId);
    if (!text) {
      if (entry.room) dismissAll(ctx, entry.room, 'CANCELED');
      return undefined;
    }
    if (text !== entry.facts) {
      const slides = await listMeetingSlides(ctx, meetingId);
      if (entry.room) applyFacts(context(), entry.room, parseFacts(text), slides);
      else entry.room = new Room(parseFacts(text), slides, await takeOverRoom(ctx.db, meetingId));
      entry.facts = text;
    }
    return entry.room;
  }

  const host: Host<Arrival, Command> = {
    accept(meetingId, arrival, browser) {
      const entry = entries.get(meetingId) ?? { inTurn: oneAtATime(), arriving: 0 };
      entries.set(meetingId, entry);
      let member: Member | undefined;
      let isGone = false;

      async function seat(): Promise<void> {
        const room = isClosed ? undefined : await refresh(meetingId, entry);
        if (isGone || isClosed || entries.get(meetingId) !== entry) browser.close();
        else if (room) member = enter(context(), room, { arrival, browser, turn });
        else sayBye(browser, 'CANCELED');
      }
      entry.arriving += 1;
      entry
        .inTurn(seat)
        .catch((error: unknown) => {
          runtime.log.error({ err: error }, 'A room could not be entered');
          browser.close();
        })
        .finally(() => (entry.arriving -= 1));

      return {
        send(command) {
          if (!member || entry.room?.members.get(member.person) !== member) return;
          try {
            handleCommand(context, entry.room, member, command);
          } catch (error) {
            // An error thrown from a socket's listener would end the process, and every other lesson with it.
            runtime.log.error({ err: error }, 'A message to a room failed');
            leave(context(), entry.room, member);
            browser.close();
          }
        },
        close() {
          isGone = true;
          if (member && entry.room) leave(context(), entry.room, member);
        },
      };
    },
    lose(meetingId) {
      const room = entries.get(meetingId)?.room;
      entries.delete(meetingId);
      if (room) dismissAll(context(), room);
    },
  };
  const relay = databaseUrl ? sharedRelay(runtime, host) : localRelay(host);

  async function check(): Promise<void> {
    if (entries.size === 0) return;
    const looks = Array.from(entries, ([meetingId, entry]) => ({
      meetingId,
      entry,
      members: [...(entry.room?.members.values() ?? [])],
    }));
    const ctx = await readContext();
    const facts = await readFacts(ctx.db, [...entries.keys()]);
    const asked = looks.flatMap(({ members }) => members.map(({ login }) => login));
    const logins = await readValidLogins(ctx, asked);
    for (const { meetingId, entry, members } of looks) {
      const { room } = entry;
      if (!room || members.length === 0) continue;
      if (facts.get(meetingId) !== entry.facts) await entry.inTurn(() => refresh(meetingId, entry));
      const later = context();
      for (const member of members) recheck(later, room, member, logins.get(member.login.sessionId));
    }
  }

  async function save(): Promise<void> {
    const unsaved = [...entries.values()].flatMap(({ room }) =>
      room && !room.isSaved ? { room, changes: room.takeUnsaved() } : [],
    );
    try {
      await saveRooms(
        runtime.db,
        unsaved.map(({ changes }) => changes),
      );
    } catch (error) {
      for (const { room, changes } of unsaved) room.keepUnsaved(changes);
      throw error;
    }
    for (const [meetingId, { room, arriving }] of entries) {
      if (arriving > 0 || (room && (room.members.size > 0 || !room.isSaved))) continue;
      entries.delete(meetingId);
      relay.release(meetingId);
    }
  }

  function savePause(): number {
    if (entries.size === 0) return 5 * SAVE_EVERY_MS;
    return Math.min(SAVE_EVERY_MS + entries.size * SAVE_LATER_PER_ROOM_MS, SAVE_AT_LEAST_EVERY_MS);
  }

  const stops = [
    repeat(runtime.log, { name: 'check rooms', pause: () => SECOND, work: check }),
    repeat(runtime.log, { name: 'save rooms', pause: savePause, work: save }),
  ];

  return {
    connect: relay.connect,
    async close() {
      isClosed = true;
      await Promise.all(stops.map((stop) => stop()));
      for (const entry of entries.values()) {
        await entry.inTurn(() => Promise.resolve());
        if (entry.room) dismissAll(context(), entry.room);
      }
      await save()
        .finally(relay.close)
        .catch((error: unknown) => runtime.log.error({ err: error }, 'The rooms were not saved as the server closed'));
    },
  };
}
