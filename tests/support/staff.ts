// What staff would set up, through the same modules and flows.
import type { Weekday } from '../../src/contract/enums.ts';
import { offerSlots } from '../../src/server/flows/timetable/offer-slots.ts';
import { openGroup } from '../../src/server/flows/timetable/run-group.ts';
import { createCourse, createSerie } from '../../src/server/modules/catalog/catalog.ts';
import { createCard } from '../../src/server/modules/recharges/cards.ts';
import { SLOTS_PER_WEEK, slotOf } from '../../src/server/modules/slots/week.ts';
import { createTeacher } from '../../src/server/modules/teachers/teachers.ts';
import type { NewRow } from '../../src/server/platform/database/database.ts';
import { indexOf } from './family.ts';
import type { TestSchool } from './school.ts';

export type CourseTerms = Partial<NewRow<'courses'>> & { lessons?: number };
export type TeacherTerms = Partial<NewRow<'teachers'>>;
export type Time = [Weekday, string];

export const TUESDAY: Time = ['TUESDAY', '19:00'];
export const THURSDAY: Time = ['THURSDAY', '19:00'];
export const FRIDAY: Time = ['FRIDAY', '19:00'];

export const TRIAL = { trial: true, credits: 0, lessons: 1 };

export const slotAt = ([dayOfWeek, time]: Time) => slotOf({ dayOfWeek, index: indexOf(time) });

export async function addCourse(school: TestSchool, { lessons = 24, ...course }: CourseTerms = {}) {
  const ctx = await school.context();
  const serieId = await createSerie(ctx, {
    subject: 'ENGLISH',
    name: { en: 'Readers', 'zh-CN': '阅读' },
    major: true,
    position: 0,
  });
  const usual = {
    name: { en: 'Stories', 'zh-CN': '故事' },
    introduction: { en: 'Read.' },
    cover: '/cover.svg',
    position: 0,
  };
  const syllabus = [
    { name: { en: 'All' }, lessons: Array.from({ length: lessons }, (_, index) => ({ en: `Story ${index + 1}` })) },
  ];
  return createCourse(ctx, { ...usual, serieId, type: 'VIP', lessonDuration: 25, ready: true, ...course }, syllabus);
}

/** In Shanghai unless told otherwise, with every slot of the week open. */
export async function addTeacher(school: TestSchool, courseIds: string[], teacher: TeacherTerms = {}) {
  const ctx = await school.context();
  const id = await createTeacher(ctx, {
    ...{
      nickname: 'Hannah',
      avatar: '/hannah.svg',
      level: 'GOLD',
      country: 'US',
      accent: 'AMERICAN',
      zoneId: 'Asia/Shanghai',
    },
    ...{
      certified: true,
      introduction: { en: 'Hello.' },
      classroomUrl: 'https://classroom.example/1',
      passcode: '4321',
    },
    ...teacher,
    courseIds,
    certificates: [{ name: { en: 'TESOL' }, photo: '/tesol.svg' }],
  });
  await offerSlots(ctx, id, { open: Array.from({ length: SLOTS_PER_WEEK }, (_, slot) => slot) });
  return id;
}

export async function addClass(school: TestSchool, course: CourseTerms = {}, teacher: TeacherTerms = {}) {
  const courseId = await addCourse(school, course);
  return { courseId, teacherId: await addTeacher(school, [courseId], teacher) };
}

/** Six lessons from Tuesday 12 January, at 19:00. */
export async function addGroup(
  school: TestSchool,
  { seats = 4, lessons = 6, firstDate = '2027-01-11', times = [['TUESDAY', '19:00']] as Time[] } = {},
) {
  const { courseId, teacherId } = await addClass(school, { type: 'GROUP', lessonDuration: 50, lessons });
  const slots = times.map(slotAt) as [number];
  return {
    courseId,
    teacherId,
    groupId: await openGroup(await school.context(), { courseId, teacherId, seats, firstDate, slots }),
  };
}

/** Eight lessons for $200, unless told otherwise. */
export async function addCard(school: TestSchool, card: Partial<NewRow<'rechargeCards'>> = {}) {
  const usual = { name: { en: 'Month card' }, type: 'DISCOUNT', unit: 'MONTH', lessons: 800, price: 20_000 } as const;
  return (await createCard(await school.context(), { ...usual, ...card })).id;
}
