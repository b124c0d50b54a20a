// What each message from a member does. None of them waits for the database, except Help.
import { MAX_STARS } from '../../contract/classroom/limits.ts';
import { WATCHER, type Command, type Mark } from '../../contract/classroom/protocol.ts';
import { askForHelp } from '../modules/classroom/help.ts';
import type { Context } from '../platform/context.ts';
import { dismiss } from './membership.ts';
import { tell } from './messages.ts';
import type { Member, Room } from './room.ts';
import { peerOf, sendBoard, sendRosters } from './roster.ts';

type TeacherCommand = Extract<Command, { type: 'turn' | 'pen' | 'mute' | 'star' | 'admit' }>;

/** `context` is called only when needed, which keeps a stroke cheap. */
export function handleCommand(context: () => Context, room: Room, member: Member, command: Command): void {
  switch (command.type) {
    case 'draw': {
      const { id, page, color, points } = command;
      addMark(room, member, { id, page, by: member.person, color, kind: 'STROKE', points });
      break;
    }
    case 'write': {
      const { id, page, color, text, x, y } = command;
      addMark(room, member, { id, page, by: member.person, color, kind: 'WORDS', text, x, y });
      break;
    }
    case 'erase':
      erase(
        room,
        member,
        command.ids.flatMap((id) => room.board.find(id) ?? []),
      );
      break;
    case 'clear':
      erase(
        room,
        member,
        room.board.list().filter(({ page }) => page === command.page),
      );
      break;
    case 'ping':
      tell(member.browser, { type: 'pong', now: context().now.getTime() });
      break;
    case 'signal': {
      const peer = [...room.members.values()].find(({ visit }) => visit.id === command.to);
      if (peer && room.meet(member, peer))
        tell(peer.browser, { type: 'signal', from: member.visit.id, data: command.data });
      break;
    }
    case 'media':
      member.media = command.media;
      sendRosters(room);
      break;
    case 'help':
      if (member.role !== 'WATCHER' && !member.isAskingForHelp) void callForHelp(context(), room, member);
      break;
    default:
      if (member.role === 'TEACHER') obeyTeacher(context(), room, command);
  }
}

function addMark(room: Room, member: Member, mark: Mark): void {
  const known = room.board.find(mark.id);
  if (known && (known.by !== mark.by || known.kind !== mark.kind)) return;
  let refused: 'NO_PEN' | 'NO_PAGE' | 'FULL' | undefined;
  if (!room.mayDraw(member)) refused = 'NO_PEN';
  else if (!room.hasPage(mark.page)) refused = 'NO_PAGE';
  else if (!room.board.add(mark)) refused = 'FULL';
  if (!refused) {
    room.broadcast({ type: 'mark', mark }, member);
    return;
  }

  // The author's browser drops the whole mark, so the part already accepted is removed for everyone.
  room.board.remove(mark.id);
  if (known) room.broadcast({ type: 'erased', ids: [mark.id] }, member);
  tell(member.browser, { type: 'erased', ids: [mark.id], refused });
}

function erase(room: Room, member: Member, marks: Mark[]): void {
  if (!room.mayDraw(member)) return;
  const ids = marks.flatMap(({ id, by }) => (member.role === 'TEACHER' || by === member.person ? id : []));
  for (const id of ids) room.board.remove(id);
  if (ids.length > 0) room.broadcast({ type: 'erased', ids });
}

/** The room hears that staff have been told only once the call is stored. */
async function callForHelp(ctx: Context, room: Room, member: Member): Promise<void> {
  member.isAskingForHelp = true;
  try {
    await askForHelp(ctx, room.facts.meetingId, member.visit.arrangementId);
    const { person, name } = peerOf(room, member);
    for (const other of room.members.values()) {
      const isTold =
        member.role === 'TEACHER' ? other.role !== 'WATCHER' : other === member || other.role === 'TEACHER';
      if (isTold) tell(other.browser, { type: 'help', person, name });
    }
  } catch (error) {
    ctx.log.error({ err: error }, 'A call for help was not stored');
  }
  member.isAskingForHelp = false;
}

function obeyTeacher(ctx: Context, room: Room, command: TeacherCommand): void {
  if (command.type === 'admit') decideOnWatcher(ctx, room, command);
  else if (command.type === 'turn') {
    if (!room.hasPage(command.page)) return;
    room.turnTo(command.page);
    room.broadcast({ type: 'turned', page: command.page });
  } else if (room.findSeat(command.person)) {
    const { person } = command;
    if (command.type === 'pen') room.treat(person, { pen: command.allowed });
    else if (command.type === 'mute') room.treat(person, { muted: command.muted });
    else room.treat(person, { stars: Math.min(room.treatmentOf(person).stars + 1, MAX_STARS) });
    sendRosters(room);
    if (command.type === 'star') room.broadcast({ type: 'star', person });
  }
}

function decideOnWatcher(ctx: Context, room: Room, { id, admitted }: { id: string; admitted: boolean }): void {
  const watcher = room.members.get(WATCHER);
  if (!room.facts.isGroup || watcher?.visit.id !== id) return;
  if (!admitted) {
    dismiss(ctx, room, watcher, 'NOT_ADMITTED');
    room.admit(null);
  } else if (room.isWaiting(watcher)) {
    room.admit(watcher);
    room.noteVisit(watcher, { enteredAt: ctx.now, lastSeenAt: ctx.now });
    sendRosters(room);
    sendBoard(room, watcher);
  }
}
