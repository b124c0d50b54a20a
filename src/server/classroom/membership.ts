// Entering a room, leaving it, and being sent out.
import { randomUUID } from 'node:crypto';
import { TEACHER, WATCHER, type ByeReason } from '../../contract/classroom/protocol.ts';
import { whyNotIn, type Entrant, type Login } from '../modules/classroom/entry.ts';
import type { RoomFacts } from '../modules/classroom/facts.ts';
import { CLOSES_AFTER } from '../modules/classroom/venue.ts';
import { SEEN_EVERY } from '../modules/classroom/visits.ts';
import { after, HOUR } from '../platform/clock.ts';
import type { TurnConfig } from '../platform/config/config.ts';
import type { Context } from '../platform/context.ts';
import type { Port } from '../platform/relay/relay.ts';
import { iceConfigFor } from '../platform/turn.ts';
import { presentLesson, type Slides } from './lesson.ts';
import { sayBye, tell } from './messages.ts';
import type { Arrival, Member, Room } from './room.ts';
import { rosterFor, sendBoard, sendRosters } from './roster.ts';

/** Admits an arrival to the room, or tells the browser why not. */
export function enter(
  ctx: Context,
  room: Room,
  { arrival, browser, turn }: { arrival: Arrival; browser: Port<string>; turn: TurnConfig | undefined },
): Member | undefined {
  const { facts } = room;
  const now = ctx.now.getTime();
  const person = { TEACHER, WATCHER, PUPIL: arrival.id }[arrival.role];
  const present = room.members.get(person);
  const reason = whyNotStay(facts, arrival, now) ?? (present && whyNotReplace(present, arrival));
  if (reason) {
    sayBye(browser, reason, { facts, now });
    return undefined;
  }
  if (present) {
    removeMember(ctx, room, present);
    // The same device has given up on its earlier socket, which is closed without a reason.
    if (present.device === arrival.device) present.browser.close();
    else sayBye(present.browser, 'REPLACED');
  }

  const member = { ...arrival, person, browser, visit: beginVisit(ctx, facts, arrival), isAskingForHelp: false };
  room.members.set(person, member);
  room.noteVisit(member, {});
  // coturn keeps real time, which the demo's clock does not.
  const relayUntil = after(ctx.clock.now(), facts.endsAt + CLOSES_AFTER - now + HOUR);
  tell(browser, {
    type: 'welcome',
    now,
    lesson: presentLesson(ctx, facts, room.slides, member),
    // One name for each person, so that coturn's quota for a user is not renewed by a reload.
    ice: iceConfigFor(turn, arrival.role === 'PUPIL' ? arrival.id : arrival.login.id, relayUntil),
    roster: rosterFor(room, member),
  });
  sendBoard(room, member);
  sendRosters(room, member);
  return member;
}

export function leave(ctx: Context, room: Room, member: Member): void {
  if (room.members.get(member.person) !== member) return;
  removeMember(ctx, room, member);
  sendRosters(room);
}

export function dismiss(ctx: Context, room: Room, member: Member, reason: ByeReason): void {
  leave(ctx, room, member);
  sayBye(member.browser, reason, { facts: room.facts, now: ctx.now.getTime() });
}

/** Updates a room after a change to the timetable. */
export function applyFacts(ctx: Context, room: Room, facts: RoomFacts, slides: Slides): void {
  const lessonFor = (member: Member) => presentLesson(ctx, room.facts, room.slides, member);
  const shown = new Map([...room.members.values()].map((member) => [member, JSON.stringify(lessonFor(member))]));
  const { page } = room;
  const isSubstituted = facts.teacherId !== room.facts.teacherId;
  const watcher = room.members.get(WATCHER);
  // A substitute decides anew who may watch the group.
  if (isSubstituted && facts.isGroup && watcher) dismiss(ctx, room, watcher, 'NOT_ADMITTED');
  room.facts = facts;
  room.slides = slides;

  const leaving = [...room.members.values()].flatMap((member) => {
    const reason = whyNotStay(facts, member, ctx.now.getTime());
    if (reason !== 'NOT_FOUND') return reason ? { member, reason } : [];
    return { member, reason: member.role === 'TEACHER' ? 'SUBSTITUTED' : 'CANCELED' } as const;
  });
  for (const { member } of leaving) removeMember(ctx, room, member);
  for (const { member, reason } of leaving) sayBye(member.browser, reason, { facts, now: ctx.now.getTime() });

  for (const member of room.members.values()) {
    const lesson = lessonFor(member);
    if (JSON.stringify(lesson) !== shown.get(member))
      tell(member.browser, { type: 'lesson', now: ctx.now.getTime(), lesson });
  }
  if (room.page !== page) room.broadcast({ type: 'turned', page: room.page });
  eraseMarksOfRemovedPupils(room);
  sendRosters(room);
}

/** Checks again whether a member may stay. `login` is the member's present login, or undefined if it has ended. */
export function recheck(ctx: Context, room: Room, member: Member, login: Login | undefined): void {
  if (room.members.get(member.person) !== member) return;
  const reason = login ? whyNotStay(room.facts, { ...member, login }, ctx.now.getTime()) : 'UNAUTHENTICATED';
  if (reason) dismiss(ctx, room, member, reason);
  else if (ctx.now.getTime() - member.visit.lastSeenAt.getTime() >= SEEN_EVERY)
    room.noteVisit(member, { lastSeenAt: ctx.now });
}

/** Sends everyone out. With no reason, their browsers connect again. */
export function dismissAll(ctx: Context, room: Room, reason?: ByeReason): void {
  for (const member of room.members.values()) {
    removeMember(ctx, room, member);
    if (reason) sayBye(member.browser, reason);
    else member.browser.close();
  }
}

function whyNotStay(facts: RoomFacts, entrant: Entrant, now: number): ByeReason | undefined {
  const isElsewhere = entrant.role === 'TEACHER' && facts.teacherRoom !== facts.meetingId;
  return whyNotIn(facts, entrant, now) ?? (isElsewhere ? 'OTHER_ROOM' : undefined);
}

function whyNotReplace(present: Member, arrival: Arrival): ByeReason | undefined {
  if (arrival.role === 'WATCHER' && present.login.id !== arrival.login.id) return 'WATCHER_PRESENT';
  return arrival.resume && present.device !== arrival.device ? 'REPLACED' : undefined;
}

function beginVisit(
  { now }: Context,
  { meetingId, teacherId }: RoomFacts,
  { role, id, login }: Arrival,
): Member['visit'] {
  return {
    ...{ id: randomUUID(), meetingId, role, enteredAt: now, lastSeenAt: now, hasLeft: false },
    teacherId: role === 'TEACHER' ? teacherId : null,
    arrangementId: role === 'PUPIL' ? id : null,
    parentId: role === 'WATCHER' && login.kind === 'FAMILY' ? login.id : null,
    staffId: role === 'WATCHER' && login.kind === 'STAFF' ? login.id : null,
  };
}

function removeMember(ctx: Context, room: Room, member: Member): void {
  room.members.delete(member.person);
  room.noteVisit(member, { lastSeenAt: ctx.now, hasLeft: true });
}

/** Erases the marks of a child who has been deleted, or whose lesson has been withdrawn. */
function eraseMarksOfRemovedPupils(room: Room): void {
  const authors = new Set([TEACHER, ...room.facts.pupils.filter(({ isErased }) => !isErased).map(({ id }) => id)]);
  const ids = room.board.list().flatMap(({ id, by }) => (authors.has(by) ? [] : id));
  for (const id of ids) room.board.remove(id);
  if (ids.length > 0) room.broadcast({ type: 'erased', ids });
}
