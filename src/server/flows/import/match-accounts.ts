import { listParentsAt, type ParentRow } from '../../modules/accounts/parents.ts';
import { listEnrollmentsOfAll, type EnrollmentWithTimes } from '../../modules/enrollments/enrollments.ts';
import { nameKey, type Child, type Household } from '../../modules/import/households.ts';
import { findMarked, listOpeningBalances, marksOf, type OpeningBalance } from '../../modules/import/records.ts';
import { listStudentsOfAll, type StudentRow } from '../../modules/students/students.ts';
import type { Context } from '../../platform/context.ts';
import { groupBy } from '../../platform/group-by.ts';

/** What the school already has of a family. */
export interface Account {
  parent: ParentRow;
  opening?: OpeningBalance;
  /** The children, including deleted ones. */
  students: StudentRow[];
  matches: Map<Child, StudentRow>;
  enrollments: EnrollmentWithTimes[];
}

/**
 * Finds each family's account: the one that an earlier import put its children in, else the one with its
 * address. More than one is a contradiction.
 */
export async function matchAccounts(
  ctx: Context,
  households: Household[],
): Promise<(household: Household) => Account[]> {
  const allMarks = (household: Household): string[] => household.children.flatMap((child) => marksOf(household, child));
  const addressesOf = ({ email, mobile }: Household): string[] => [email, mobile].flatMap((each) => each?.value ?? []);

  const marked = await findMarked(ctx, households.flatMap(allMarks));
  const markedParents = [...marked.values()].map(({ parentId }) => parentId);
  const parents = await listParentsAt(ctx, households.flatMap(addressesOf), markedParents);
  const ids = parents.map(({ id }) => id);
  const parentsByKey = new Map(
    parents.flatMap((parent) => [parent.id, parent.email, parent.mobile].map((key) => [key, parent])),
  );
  const students = byParent(await listStudentsOfAll(ctx, ids));
  const enrollments = byParent(await listEnrollmentsOfAll(ctx, ids));
  const openings = byParent(await listOpeningBalances(ctx, ids));

  return (household) => {
    const earlier = allMarks(household).flatMap((mark) => marked.get(mark)?.parentId ?? []);
    const keys = earlier.length > 0 ? earlier : addressesOf(household);
    return [...new Set(keys.flatMap((key) => parentsByKey.get(key) ?? []))].map((parent) => {
      const own = students.get(parent.id) ?? [];
      const isMarked = (child: Child, { id }: StudentRow): boolean =>
        marksOf(household, child).some((mark) => marked.get(mark)?.id === id);
      return {
        parent,
        opening: openings.get(parent.id)?.[0],
        students: own,
        matches: matchChildren(household.children, own, [isMarked, hasName, hasNickname]),
        enrollments: enrollments.get(parent.id) ?? [],
      };
    });
  };
}

/** Tries the most reliable match first, so that a child who matches only loosely is not taken for a sibling. */
function matchChildren(
  children: Child[],
  students: StudentRow[],
  tests: ((child: Child, student: StudentRow) => boolean)[],
): Map<Child, StudentRow> {
  const matches = new Map<Child, StudentRow>();
  const free = new Set(students);
  for (const isSame of tests) {
    for (const child of children.filter((each) => !matches.has(each))) {
      const student = [...free].find((each) => isSame(child, each));
      if (!student) continue;
      matches.set(child, student);
      free.delete(student);
    }
  }
  return matches;
}

function hasName(child: Child, student: StudentRow): boolean {
  return !student.deletedAt && nameKey(child.name) === nameKey(student.name);
}

/** Matches by nickname: a parent may have typed Wang Xiaomei where the school has 王小美, while both say Lily. */
function hasNickname(child: Child, student: StudentRow): boolean {
  return !student.deletedAt && nameKey(child.nickname ?? child.name) === nameKey(student.nickname);
}

function byParent<Item extends { parentId: string }>(items: Item[]): Map<string, Item[]> {
  return groupBy(items, ({ parentId }) => parentId);
}
