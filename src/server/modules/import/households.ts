import type { Gender } from '../../../contract/enums.ts';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { fold } from '../../../contract/typed/names.ts';
import type { Context } from '../../platform/context.ts';
import type { Address } from '../accounts/addresses.ts';
import { fromHundredths } from '../credits/prices.ts';
import type { Column } from './columns.ts';
import type { Entry, Price } from './entry.ts';
import type { Cause, Findings } from './findings.ts';
import type { NamedCourse } from './offerings.ts';
import { picksOf, type SlotPick } from './slot-picks.ts';

/** What the file says of one family. Each `row` is the first row that mentions the thing. */
export interface Household {
  row: number;
  name?: string;
  email?: Address;
  mobile?: Address;
  zoneId?: string;
  balance?: { row: number; credit: number };
  price?: Price;
  children: Child[];
}

export interface Child {
  row: number;
  name: string;
  nickname?: string;
  gender?: Gender;
  birthday?: string;
  studies: Study[];
}

export interface Study {
  row: number;
  course: NamedCourse;
  lessonsDone?: number;
  picks: SlotPick[];
}

type Rows = [Entry, ...Entry[]];

const FAMILIES_AT_A_TIME = 200;

/** Rows that share an address are one family, and its rows that share a name are one child. */
export async function gatherHouseholds(ctx: Context, entries: Entry[], findings: Findings): Promise<Household[]> {
  const { problems } = findings;

  /** The one value that these rows give. A row may leave it out, and may not contradict it. */
  function agreed(rows: Rows, column: Column, cause: Cause, show: (entry: Entry) => string | number | undefined) {
    const [witness, ...others] = rows.filter((entry) => show(entry) !== undefined);
    const first = witness && show(witness);
    for (const entry of others) {
      const second = show(entry);
      if (String(second).toLowerCase() !== String(first).toLowerCase())
        problems.push({ row: entry.row, column, cause, blanks: { first, second, other: witness?.row } });
    }
    return witness;
  }

  function householdOf(rows: Rows): Household {
    const zoneId = agreed(rows, 'zone', 'familyDisagrees', (entry) => entry.zoneId)?.zoneId;
    const holder = agreed(rows, 'balance', 'twoBalances', ({ balance }) => balance && fromHundredths(balance));
    checkFamily(rows, findings);
    return {
      row: rows[0].row,
      name: rows.find(({ parentName }) => parentName)?.parentName,
      email: agreed(rows, 'email', 'familyDisagrees', ({ email }) => email?.value)?.email,
      mobile: agreed(rows, 'mobile', 'familyDisagrees', ({ mobile }) => mobile?.value)?.mobile,
      zoneId,
      balance: holder && { row: holder.row, credit: holder.balance ?? 0 },
      price: agreed(rows, 'price', 'familyDisagrees', ({ price }) => price && showPrice(price))?.price,
      children: groupRows(rows, ({ childName }) => childName && nameKey(childName)).map((own) => childOf(own, zoneId)),
    };
  }

  function childOf(rows: Rows, zoneId: string | undefined): Child {
    noteRepeats(rows, findings);
    return {
      row: rows[0].row,
      name: rows[0].childName ?? '',
      nickname: agreed(rows, 'nickname', 'childDisagrees', (entry) => entry.nickname)?.nickname,
      gender: agreed(rows, 'gender', 'childDisagrees', (entry) => entry.gender?.toLowerCase())?.gender,
      birthday: agreed(rows, 'birthday', 'childDisagrees', (entry) => entry.birthday)?.birthday,
      studies: groupRows(rows, ({ course }) => course?.id).flatMap((own) => {
        const { row, course } = own[0];
        const lessonsDone = agreed(own, 'lessonsDone', 'childDisagrees', (entry) => entry.lessonsDone)?.lessonsDone;
        const picks = own.flatMap((entry) => picksOf(ctx, entry, zoneId, findings));
        return course ? [{ row, course, lessonsDone, picks }] : [];
      }),
    };
  }

  const keyOf = familyKeys(entries);
  const households: Household[] = [];
  for (const rows of groupRows(entries, ({ email, mobile }) => keyOf((email ?? mobile)?.value))) {
    if (households.length % FAMILIES_AT_A_TIME === 0) await yieldTurn();
    households.push(householdOf(rows));
  }
  return households;
}

/** Rows may share an address by mistake, and a merged cell may reach into the next family's rows. */
function checkFamily(rows: Rows, { problems, notes, assumptions }: Findings): void {
  const [first, ...others] = groupRows(rows, ({ parentName }) => parentName && nameKey(parentName)).map(
    ([each]) => each,
  );
  for (const { row, parentName, email, mobile } of others) {
    const address = mobile && mobile.value === first?.mobile?.value ? mobile : (email ?? mobile);
    const blanks = { first: first?.parentName, second: parentName, other: first?.row, address: address?.value };
    notes.push({ row, column: 'parentName', cause: 'twoParents', blanks });
  }

  const own = new Set(rows.map(({ row }) => row));
  for (const { row, sharesMoneyWith: other } of rows)
    if (other && !own.has(other)) problems.push({ row, cause: 'mergedMoney', blanks: { other } });

  const [, again] = rows.filter(({ balance }) => balance);
  if (again) assumptions.push({ row: again.row, column: 'balance', cause: 'balanceOnce' });
}

/** A child has another row for another course or teacher. A repeated row with neither may be meant for a sibling. */
function noteRepeats([first, ...others]: Rows, { assumptions }: Findings): void {
  for (const { row, childName, course, weekly } of others) {
    if (!weekly && course?.id === first.course?.id)
      assumptions.push({ row, column: 'childName', cause: 'sameChild', blanks: { name: childName, other: first.row } });
  }
}

/** Case, spaces and punctuation do not tell two children apart. */
export function nameKey(name: string): string {
  return fold(name) || name;
}

/** A row with both an e-mail and a mobile joins the rows that have either. */
function familyKeys(entries: Entry[]): (address: string | undefined) => string | undefined {
  const links = new Map<string, string>();
  function keyOf(address: string): string {
    let key = address;
    for (let next = links.get(key); next; next = links.get(key)) key = next;
    if (key !== address) links.set(address, key);
    return key;
  }
  for (const { email, mobile } of entries) {
    const [one, other] = [email, mobile].map((address) => address && keyOf(address.value));
    if (one && other && one !== other) links.set(other, one);
  }
  return (address) => address && keyOf(address);
}

function showPrice({ paid, currency }: Price): string {
  return `${fromHundredths(paid)} ${currency}`;
}

/** A row with no key is left out. */
function groupRows(entries: Entry[], keyOf: (entry: Entry) => string | undefined): Rows[] {
  const groups = new Map<string, Rows>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!key) continue;
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  return [...groups.values()];
}
