import { randomUUID } from 'node:crypto';
import { MAX_CHILDREN } from '../../../contract/field-rules.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { EnrollmentWithTimes } from '../../modules/enrollments/enrollments.ts';
import { nameKey, type Child, type Household, type Study } from '../../modules/import/households.ts';
import { marksOf } from '../../modules/import/records.ts';
import type { Effects } from '../../modules/import/result.ts';
import { after } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { Additions } from './additions.ts';
import type { Account } from './match-accounts.ts';

/** A family that the planner must still see: it has weekly times to book, or new credit for running courses. */
export interface Unplanned {
  parentId: string;
  zoneId: string;
  addedCredit: number;
  studies: (Study & { enrollmentId: string; studentId: string; lessonsBefore: number; isFinished: boolean })[];
}

interface Work {
  ctx: Context;
  household: Household;
  account: Account | undefined;
  family: Unplanned;
  additions: Additions;
  effects: Effects;
}

/**
 * Collects the records that the school lacks, and changes none that it has. `claimed` is the row that each account was
 * found for.
 */
export function addHouseholds(
  ctx: Context,
  households: Household[],
  accountsOf: (household: Household) => Account[],
  claimed: Map<string, number>,
  effects: Effects,
): { additions: Additions; unplanned: Unplanned[] } {
  const additions = new Additions();
  const unplanned: Unplanned[] = [];

  for (const household of households) {
    const { row } = household;
    const [account, second] = accountsOf(household);
    const other = account && claimed.get(account.parent.id);
    if (second) effects.problems.push({ row, cause: 'twoAccounts' });
    else if (other) effects.problems.push({ row, cause: 'oneAccount', blanks: { other } });
    else if (account?.parent.deletedAt) effects.notes.push({ row, cause: 'deleted' });
    else {
      const zoneId = account?.parent.zoneId ?? household.zoneId ?? ctx.settings.zoneId;
      const family: Unplanned = { parentId: account?.parent.id ?? randomUUID(), zoneId, addedCredit: 0, studies: [] };
      const work = { ctx, household, account, family, additions, effects };
      claimed.set(family.parentId, row);
      addParent(work);
      addChildren(work);
      family.addedCredit = addBalance(work);
      const isRunning = account?.enrollments.some(({ status }) => status === 'STARTED');
      if (family.studies.length > 0 || (family.addedCredit > 0 && isRunning)) unplanned.push(family);
    }
  }
  return { additions, unplanned };
}

function addParent({ household, account, family, additions, effects }: Work): void {
  const { row, name, email, mobile, zoneId } = household;
  for (const address of [email, mobile].filter((each) => each !== undefined)) {
    additions.addresses.push(address);
    if (account && account.parent[address.channel] !== address.value)
      effects.notes.push({ row, column: address.channel, cause: 'addressUnused', blanks: { value: address.value } });
  }
  if (account) {
    const known = account.parent.name;
    if (name && known && nameKey(name) !== nameKey(known))
      effects.notes.push({ row, column: 'parentName', cause: 'otherParent', blanks: { name, known } });
    if (!account.parent.complete) additions.completedIds.push(family.parentId);
  } else {
    additions.parents.push({ id: family.parentId, name, email, mobile, zoneId });
    effects.added.push({ row, what: 'FAMILY' });
  }
}

function addChildren(work: Work): void {
  const { ctx, household, account, family, additions, effects } = work;
  let count = account?.students.filter(({ deletedAt }) => !deletedAt).length ?? 0;
  for (const [place, child] of household.children.entries()) {
    const { row, name, nickname = name, gender = 'UNKNOWN', birthday = null } = child;
    const student = account?.matches.get(child);
    if (student?.deletedAt) effects.notes.push({ row, cause: 'deleted' });
    else if (!student && ++count > MAX_CHILDREN)
      effects.problems.push({ row, column: 'childName', cause: 'tooManyChildren', blanks: { max: MAX_CHILDREN } });
    else {
      const id = student?.id ?? randomUUID();
      if (!student) {
        // The app lists children by when they were added, and so in the file's order.
        const createdAt = after(ctx.now, place);
        additions.students.push({ id, parentId: family.parentId, name, nickname, gender, birthday, createdAt });
        effects.added.push({ row, what: 'CHILD' });
      } else if (birthday && birthday !== student.birthday)
        effects.notes.push({ row, column: 'birthday', cause: 'childKept', blanks: { nickname: student.nickname } });
      if (student && nameKey(student.name) !== nameKey(name))
        effects.assumptions.push({
          row,
          column: 'childName',
          cause: 'childMatched',
          blanks: { name, known: student.name },
        });
      additions.marks.push(...marksOf(household, child).map((mark) => ({ mark, studentId: id })));
      addStudies(work, child, id);
    }
  }
}

function addStudies({ account, family, additions, effects }: Work, child: Child, studentId: string): void {
  for (const study of child.studies) {
    const { row, course, lessonsDone, picks } = study;
    const present = account?.enrollments.find((each) => each.studentId === studentId && each.courseId === course.id);
    if (present && !isUntouched(present)) {
      if (differsFromFile(present, study)) effects.notes.push({ row, column: 'course', cause: 'enrollmentKept' });
      continue;
    }

    const id = present?.id ?? randomUUID();
    const lessonsBefore = lessonsDone ?? present?.lessonsBefore ?? 0;
    const isFinished = lessonsBefore > 0 && lessonsBefore >= course.lessonCount;
    if (lessonsBefore !== present?.lessonsBefore)
      additions.enrollments.push({
        id,
        parentId: family.parentId,
        studentId,
        courseId: course.id,
        lessonsBefore,
        importedLessonIds: course.lessonIds.slice(0, lessonsBefore),
        isFinished,
      });
    if (!present) effects.added.push({ row, what: 'ENROLLMENT' });
    else if (lessonsBefore !== present.lessonsBefore) effects.added.push({ row, what: 'LESSONS_DONE' });
    if (picks.length === 0) continue;
    if (account?.parent.locked) effects.problems.push({ row, column: 'times', cause: 'locked' });
    else family.studies.push({ ...study, enrollmentId: id, studentId, lessonsBefore, isFinished });
  }
}

/** Whether nothing has been chosen for an enrollment yet, so that a fuller file may still give its times. */
function isUntouched({ status, startedAt, times }: EnrollmentWithTimes): boolean {
  return status === 'CREATED' && !startedAt && times.length === 0;
}

function differsFromFile(
  { lessonsBefore, times }: EnrollmentWithTimes,
  { lessonsDone = lessonsBefore, picks }: Study,
): boolean {
  const isHeld = picks.every(({ teacher, slot }) =>
    times.some((time) => time.teacherId === teacher.id && time.slot === slot),
  );
  return !isHeld || lessonsDone !== lessonsBefore;
}

/**
 * Returns the credit added. A balance of zero is recorded as an opening balance too, so that a later file cannot add to
 * it.
 */
function addBalance({ household: { row, balance, price }, account, family, additions, effects }: Work): number {
  const opening = account?.opening;
  if (price?.paid && !balance?.credit) effects.notes.push({ row, column: 'price', cause: 'priceUnused' });
  if (!balance) return 0;

  const { credit } = balance;
  if (!opening) {
    additions.balances.push({
      parentId: family.parentId,
      credit,
      paid: price?.paid ?? null,
      currency: price?.currency ?? null,
    });
    if (credit > 0) effects.added.push({ row: balance.row, what: 'BALANCE', credit });
    return credit;
  }
  if (opening.credit !== credit) {
    const blanks = { before: fromHundredths(opening.credit), now: fromHundredths(credit) };
    effects.notes.push({ row: balance.row, column: 'balance', cause: 'balanceChanged', blanks });
  } else if (price && credit > 0 && (price.paid !== opening.paid || price.currency !== opening.currency))
    effects.notes.push({ row, column: 'price', cause: 'priceChanged' });
  return 0;
}
