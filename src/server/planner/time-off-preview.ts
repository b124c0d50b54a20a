// What time off, a closure, or the removal of either would do to every family. It writes nothing and locks nothing.
import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { MeetingRow } from '../modules/arrangements/meetings.ts';
import { listGroupsMeetingIn } from '../modules/groups/groups.ts';
import { isAwayFrom, type Absence, type TimeOffRow } from '../modules/teachers/time-off.ts';
import type { Context } from '../platform/context.ts';
import { loseToTimeOff } from './changes/school.ts';
import { BATCH } from './due.ts';
import { effectOf, joinEffects, type Effect } from './effect.ts';
import type { Family } from './family.ts';
import { layOut } from './group-layout.ts';
import { listFamiliesOfGroup, readGroup } from './groups.ts';
import { plan } from './plan.ts';
import { asPlanned } from './preview.ts';
import { listPupils } from './requests.ts';
import { readFamilies } from './snapshot.ts';
import { noteTaken, withGroupLayouts } from './surroundings.ts';

export interface TimeOffChange {
  timeOff: TimeOffRow;
  isUndone: boolean;
  /** By meeting, the teacher who takes it over. */
  substitutes: ReadonlyMap<string, string>;
}

/** `families` is the number of families that would be told. */
export async function previewTimeOffChange(
  ctx: Context,
  change: TimeOffChange,
): Promise<Effect & { families: number }> {
  const { timeOff, isUndone } = change;
  const layouts = new Map<string, MeetingRow[]>();
  for (const group of await listGroupsMeetingIn(ctx, timeOff)) {
    await yieldTurn();
    const snapshot = await readGroup(ctx, group);
    const meetings = snapshot.meetings.map((meeting) => withSubstitute(change, meeting, meeting.id));
    layouts.set(group.id, layOut({ ...snapshot, meetings, timeOff: timeOffAfter(change, snapshot.timeOff) }).meetings);
  }

  const covers = (date: Parameters<typeof isAwayFrom>[1]): boolean => isAwayFrom(timeOff, date);
  const focus = { absence: { until: timeOff.endsAt, isUndone, covers } };
  const parentIds = await listFamiliesIn(ctx, timeOff);
  // One teacher's families can want the same times, so they are read together. A closure frees nothing for anybody.
  const size = timeOff.teacherId ? Infinity : BATCH;
  const effects: Effect[] = [];
  let families = 0;
  for (let done = 0; done < parentIds.length; done += size) {
    await yieldTurn();
    const read = await readFamilies(ctx, parentIds.slice(done, done + size));
    const school = { ...withGroupLayouts(read.school, layouts), timeOff: timeOffAfter(change, read.school.timeOff) };
    for (const before of read.families.map(asPlanned)) {
      const lessons = before.lessons.map((lesson) => withSubstitute(change, lesson, lesson.meetingId));
      const changed: Family = { ...before, lessons, school, focus };
      const next = noteTaken(plan(before, isUndone ? changed : loseToTimeOff(changed, timeOff)));
      const effect = effectOf(next);
      effects.push(effect);
      const isHandedOver = lessons.some((lesson, place) => lesson !== before.lessons[place]);
      if (isHandedOver || effect.withdrawn.length + effect.cancelled.length + next.after.notices.length > 0) families++;
    }
  }
  return { ...joinEffects(effects), families };
}

/** The teacher's families, and the members of the groups that the time off makes longer. */
export async function listFamiliesIn(ctx: Context, timeOff: Absence): Promise<string[]> {
  const families = new Set(await listPupils(ctx, timeOff.teacherId));
  if (timeOff.teacherId) {
    for (const { id } of await listGroupsMeetingIn(ctx, timeOff))
      for (const parentId of await listFamiliesOfGroup(ctx, id)) families.add(parentId);
  }
  return [...families];
}

function timeOffAfter({ timeOff, isUndone }: TimeOffChange, standing: TimeOffRow[]): TimeOffRow[] {
  return isUndone ? standing.filter(({ id }) => id !== timeOff.id) : [...standing, timeOff];
}

function withSubstitute<Item extends { teacherId: string }>(
  change: TimeOffChange,
  item: Item,
  meetingId: string,
): Item {
  const teacherId = change.substitutes.get(meetingId);
  return teacherId ? { ...item, teacherId } : item;
}
