import type { OwnLink, RoomLesson } from '../../contract/classroom/protocol.ts';
import type { Entrant } from '../modules/classroom/entry.ts';
import type { RoomFacts } from '../modules/classroom/facts.ts';
import { classroomOf, classroomUrlOf, CLOSES_AFTER, OPENS_BEFORE } from '../modules/classroom/venue.ts';
import { say } from '../platform/texts/localized.ts';
import { formatInstant } from '../platform/zones.ts';

export type Slides = RoomLesson['slides'];

export function presentLesson(
  ctx: { publicUrl: string },
  facts: RoomFacts,
  slides: Slides,
  { role, language, zoneId }: Entrant,
): RoomLesson {
  const { meetingId, lessonNumber, isGroup, startsAt, endsAt } = facts;
  return {
    ...{ meetingId, lessonNumber, isGroup, startsAt, endsAt },
    courseName: say(facts.courseName, language),
    lessonName: facts.lessonName && say(facts.lessonName, language),
    teacher: { name: facts.teacherName, avatar: facts.teacherAvatar },
    opensAt: startsAt - OPENS_BEFORE,
    closesAt: endsAt + CLOSES_AFTER,
    openDateTime: formatInstant(new Date(startsAt - OPENS_BEFORE), zoneId),
    startDateTime: formatInstant(new Date(startsAt), zoneId),
    slides: slides.map(({ id, url, width, height }) => ({ id, url, width, height })),
    ownLink: ownLinkOf(facts),
    next: role === 'TEACHER' ? presentNext(ctx, facts, zoneId) : null,
  };
}

export function ownLinkOf({ classroomUrl, passcode }: RoomFacts): OwnLink | null {
  return classroomUrl ? { url: classroomUrl, passcode } : null;
}

function presentNext(
  ctx: { publicUrl: string },
  { next, classroom, classroomUrl }: RoomFacts,
  zoneId: string,
): RoomLesson['next'] {
  if (!next) return null;
  const { meetingId, startsAt, seats } = next;
  const venue = { classroom, classroomUrl, seats };
  return {
    ...{ meetingId, startsAt, opensAt: startsAt - OPENS_BEFORE },
    startDateTime: formatInstant(new Date(startsAt), zoneId),
    isBuiltIn: classroomOf(venue) === 'BUILT_IN',
    url: classroomUrlOf(ctx, venue, 'teach', meetingId),
  };
}
