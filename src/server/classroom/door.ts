// Handles a socket's first message. The process that accepted the socket checks it, so a stranger never reaches a room.
import { CLOSED_FOR_GOOD, type Command, type Greeting } from '../../contract/classroom/protocol.ts';
import { id as idField } from '../../contract/fields.ts';
import type { Viewer } from '../modules/accounts/sessions.ts';
import { whyNotIn, type Entrant, type Login } from '../modules/classroom/entry.ts';
import { findMeetingId, parseFacts, readFacts, type RoomFacts } from '../modules/classroom/facts.ts';
import { findWatcherName, moveTeacherTo } from '../modules/classroom/logins.ts';
import { isTeacherIn } from '../modules/classroom/visits.ts';
import { listMeetingSlides } from '../modules/slides/slides.ts';
import type { StaffViewer } from '../modules/staff/staff-sessions.ts';
import type { Context } from '../platform/context.ts';
import type { Port } from '../platform/relay/relay.ts';
import { m } from '../platform/texts/messages.ts';
import { presentLesson } from './lesson.ts';
import { sayBye, tell } from './messages.ts';
import type { Rooms } from './open-rooms.ts';

/** Returns the connection to the room, unless the socket has been refused and closed. */
export async function answerGreeting(
  ctx: Context & { viewer?: Viewer | StaffViewer },
  rooms: Rooms,
  greeting: Greeting,
  browser: Port<string>,
): Promise<Port<Command> | undefined> {
  const { viewer } = ctx;
  const id = idField.parse(greeting.id);
  const facts = viewer && (await findFacts(ctx, id));
  if (!viewer || !facts) {
    sayBye(browser, viewer ? 'NOT_FOUND' : 'UNAUTHENTICATED');
    return undefined;
  }

  const { meetingId, teacherId } = facts;
  const now = ctx.now.getTime();
  const entrant = { login: loginOf(viewer), role: greeting.role, id, language: viewer.language, zoneId: viewer.zoneId };
  const reason = whyNotIn(facts, entrant, now);
  if (reason && !(reason === 'NOT_OPEN' && greeting.type === 'look')) {
    sayBye(browser, reason, { facts, now });
    return undefined;
  }
  if (greeting.type === 'look') {
    const lesson = presentLesson(ctx, facts, await listMeetingSlides(ctx, meetingId), entrant);
    tell(browser, { type: 'door', now, lesson, isTeacherHere: await isTeacherIn(ctx, meetingId) });
    browser.close(CLOSED_FOR_GOOD);
    return undefined;
  }

  const { device, resume, media } = greeting;
  if (entrant.role === 'TEACHER') await moveTeacherTo(ctx, { teacherId, meetingId }, { isResuming: resume });
  const name = entrant.role === 'WATCHER' ? await nameWatcher(ctx, facts, entrant) : '';
  return rooms.connect(meetingId, { ...entrant, name, device, resume, media }, browser);
}

async function findFacts(ctx: Context, id: string): Promise<RoomFacts | undefined> {
  const [text] = (await readFacts(ctx.db, [await findMeetingId(ctx.db, id)])).values();
  return text ? parseFacts(text) : undefined;
}

function loginOf(viewer: Viewer | StaffViewer): Login {
  const { id, sessionId } = viewer;
  return 'role' in viewer
    ? { kind: 'STAFF', id, sessionId, role: viewer.role, teacherId: viewer.teacherId }
    : { kind: 'FAMILY', id, sessionId };
}

/** A parent who has given no name is shown by the child's name, and never by an address. */
async function nameWatcher(ctx: Context, { pupils }: RoomFacts, { login, language }: Entrant): Promise<string> {
  const child = pupils.find(({ parentId, isCanceled }) => parentId === login.id && !isCanceled)?.name ?? '';
  return (await findWatcherName(ctx, login)) || m.room_parent_of({ child }, { locale: language });
}
