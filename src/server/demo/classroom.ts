import { randomUUID } from 'node:crypto';
import { TEACHER, type Mark } from '../../contract/classroom/protocol.ts';
import { rowOf, saveRooms, type RoomChanges } from '../modules/classroom/saved-rooms.ts';
import { listMeetingSlides } from '../modules/slides/slides.ts';
import { after, before, MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';

/** What the past lessons left in their rooms: who was there, and for the demo's family, stars and ink. */
export async function seedRooms(ctx: Context, demoParentId: string): Promise<void> {
  const lessons = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'meetingId')
    .select(['arrangements.id', 'meetingId', 'teacherId', 'parentId', 'status', 'disputed', 'settledAt'])
    .select(['meetings.startsAt', 'meetings.endsAt'])
    .where('meetings.startsAt', '<', ctx.now)
    .where((eb) =>
      eb.or([eb('disputed', '=', true), eb('status', '<>', 'CANCELED').and('meetings.endsAt', '<=', ctx.now)]),
    )
    .execute();

  const left: RoomChanges = { rooms: [], pupils: [], marks: [], erased: [], visits: [] };
  for (const { id, meetingId, teacherId, parentId, status, disputed, settledAt, startsAt, endsAt } of lessons) {
    const lastSeenAt = disputed && settledAt ? settledAt : endsAt;
    const visit = { meetingId, lastSeenAt, hasLeft: true, parentId: null, staffId: null };
    const child = { role: 'PUPIL', teacherId: null, arrangementId: id, enteredAt: after(startsAt, MINUTE) } as const;
    const teacher = { role: 'TEACHER', teacherId, arrangementId: null, enteredAt: before(startsAt, MINUTE) } as const;
    for (const who of disputed ? [child] : [child, teacher]) left.visits.push({ id: randomUUID(), ...visit, ...who });

    if (parentId !== demoParentId || status !== 'FINISHED') continue;
    const [, words] = await listMeetingSlides(ctx, meetingId);
    if (!words) continue;
    left.pupils.push({ arrangementId: id, stars: 6, pen: true, muted: false });
    left.marks.push(...inkOn(words.id, id).map((mark, position) => rowOf(meetingId, mark, position)));
  }
  await saveRooms(ctx.db, [left]);
}

/** The child circles the first of three cards, and the teacher praises her. */
function inkOn(page: string, child: string): Mark[] {
  const ring = Array.from({ length: 40 }, (_, step) => [
    Math.round(1950 + (1450 + 4 * step) * Math.cos(step / 6)),
    Math.round(5650 + (3100 + 8 * step) * Math.sin(step / 6)),
  ]);
  return [
    { id: randomUUID(), page, by: child, color: 'INDIGO', kind: 'STROKE', points: ring.flat() },
    { id: randomUUID(), page, by: TEACHER, color: 'RED', kind: 'WORDS', text: 'Great reading!', x: 3700, y: 8800 },
  ];
}
