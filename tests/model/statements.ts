// What a family and the owner read about money must agree with the ledger, and with what the test itself has counted.
import { sql } from 'kysely';
import type { Family } from '../support/family.ts';
import { booksFaults } from './books.ts';
import { hundredths, sum } from './choices.ts';
import { CURRENCIES } from './counted-money.ts';
import type { World } from './world.ts';

type Books = Awaited<ReturnType<typeof readBooks>>[number];

/** What was last read of one family. */
export interface Reading {
  books: Books;
  rows: Map<string, string>;
  noticeIds: Set<string>;
}

const NOT_ABOUT_MONEY =
  /REMINDER|RESTORED|HANDOVER|SUBSTITUTE|MOVE|BOOKING|GROUP_CHANGE|LOW_CREDIT|HOLD|CLOCK_CHANGE|TIME_OFF|REOPENED/;
const ALL = { size: 100 };

const sumOfDecimals = <Item>(items: Item[], of: (item: Item) => number) => sum(items, (item) => hundredths(of(item)));

/** Only the families whose books or lessons' outcomes have changed are read, which keeps a step cheap. */
export async function statementFaults(world: World) {
  const faults: string[] = [];
  let hasChanged = false;
  for (const books of await readBooks(world)) {
    const last = world.readings.get(books.parentId);
    if (last && JSON.stringify({ ...last.books, byStaff: books.byStaff }) === JSON.stringify(books)) {
      last.books = books;
      continue;
    }
    hasChanged = true;
    const family = world.families.find(({ id }) => id === books.parentId)!;
    const reading = { books, rows: new Map(last?.rows), noticeIds: new Set(last?.noticeIds) };
    for await (const fault of historyFaults(world, family, reading)) faults.push(fault);
    for await (const fault of noticeFaults(family, reading, last?.books)) faults.push(fault);
    world.readings.set(family.id, reading);
  }
  return hasChanged ? [...faults, ...(await reportFaults(world)), ...(await booksFaults(world))] : faults;
}

function readBooks({ school }: World) {
  const hers = (what: string, table: string, condition = 'true') =>
    sql.raw<number>(`(select ${what} from ${table} where parent_id = credit_accounts.parent_id and ${condition})`);
  return school.db
    .selectFrom('creditAccounts')
    .select(['parentId', 'recharged', 'consumed', 'frozen'])
    .select([
      hers('count(*)', 'acquired_coupons').as('coupons'),
      hers('count(*)', 'refunds', `status = 'ASKED'`).as('asked'),
      hers('coalesce(sum(revision), 0)', 'arrangements', `status <> 'BOOKED'`).as('outcomes'),
      sql<number>`(select count(*) from audit_entries)`.as('byStaff'),
      sql<string | null>`(select settings ->> 'currency' from school)`.as('currency'),
    ])
    .select(
      sql<string[]>`array(select remark from credit_entries where parent_id = credit_accounts.parent_id
        and remark is not null order by remark)`.as('reasons'),
    )
    .execute();
}

async function* historyFaults(world: World, family: Family, { books, rows }: Reading) {
  const [{ objects: recharges }, paybacks, { objects: consumes }, quote] = await Promise.all([
    family.call('POST /recharge/list', ALL),
    family.call('GET /recharge/findPaybacks'),
    family.call('POST /consume/list', ALL),
    family.call('GET /refund/quote'),
  ]);
  const completed = recharges.filter(({ status }) => status === 'COMPLETED');
  const listed =
    sumOfDecimals(completed, ({ lessons }) => lessons) -
    sumOfDecimals(paybacks, (back) => back.lessons + back.lapsingLessons);
  if (listed !== books.recharged) yield `Recharge history sums to ${listed}, not ${books.recharged}`;
  if (sumOfDecimals(consumes, ({ lessons }) => lessons) !== books.consumed)
    yield 'Consumption history is not what was consumed';
  for (const { id, lessons, remark } of consumes) {
    const row = `${lessons} ${remark}`;
    if ((rows.get(id) ?? row) !== row) yield `a row of the history changed its words: ${row}`;
    rows.set(id, row);
  }

  const inRefunds = world.money.accountOf(family.id).frozen;
  const quoted =
    sumOfDecimals(quote.parts, (part) => part.lessons + part.lapsingLessons) +
    sumOfDecimals(quote.leftOut, (out) => out.lessons);
  if (quoted + inRefunds !== books.recharged - books.consumed) yield `the quote accounts for ${quoted} of the balance`;

  for (const { id, status, completedDateTime } of recharges) {
    const returned = paybacks.filter(({ rechargeId }) => rechargeId === id);
    const state = `${status} ${sumOfDecimals(returned, ({ amount }) => amount)}`;
    if (!completedDateTime || rows.get(id) === state) continue;
    rows.set(id, state);
    const receipt = await family.call('GET /recharge/receipt', { id });
    const purchase = world.money.purchases.find((each) => each.id === id);
    if (purchase && (hundredths(receipt.paid) !== purchase.cents || receipt.currency !== purchase.currency))
      yield `a receipt is for ${receipt.paid} ${receipt.currency}: ${id}`;
    if (
      `${receipt.status} ${sumOfDecimals(receipt.refunds, ({ amount }) => amount)}` !== state ||
      Boolean(purchase?.isVoided) !== Boolean(receipt.voidReason)
    )
      yield `a receipt disagrees with the history: ${id}`;
  }
}

/** Her own taps are a late cancellation, and asking for a refund or taking that back, with no staff involved. */
async function* noticeFaults(family: Family, { books, noticeIds }: Reading, before: Books | undefined) {
  const { objects } = await family.call('POST /notice/list', ALL);
  const fresh = objects.filter(({ id, kind }) => !noticeIds.has(id) && !NOT_ABOUT_MONEY.test(kind));
  for (const { id } of objects) noticeIds.add(id);
  if (!before) return;

  const isHerOwn = books.byStaff === before.byStaff;
  const isOwedNews =
    books.recharged !== before.recharged ||
    (books.consumed !== before.consumed && !isHerOwn) ||
    (books.frozen !== before.frozen && !(isHerOwn && books.asked !== before.asked));
  if (isOwedNews && fresh.length === 0) yield `a family was not told of a change to its credit: ${family.id}`;
  if (books.coupons > before.coupons && !fresh.some(({ kind }) => kind === 'REFERRAL'))
    yield `a family was not told of a coupon: ${family.id}`;
  if (
    books.reasons.length > before.reasons.length &&
    !fresh.some(({ text }) => books.reasons.some((reason) => text.includes(reason)))
  )
    yield `a family was not told the reason: ${family.id}`;
}

async function reportFaults({ owner, money, readings }: World) {
  const report = await owner.call('GET /console/report');
  const total = (series: { figures: number[] }[] = []) =>
    sum(
      series.flatMap(({ figures }) => figures),
      hundredths,
    );
  const found = CURRENCIES.map((currency) => {
    const { received, paidBack } = report.money.find((each) => each.currency === currency) ?? {};
    return { currency, in: total(received), back: total(paidBack) };
  });
  const counted = CURRENCIES.map((currency) => {
    const { received, voided, refunded, chargedBack } = money.totalsIn(currency);
    return { currency, in: received - voided, back: refunded + chargedBack };
  });
  const owed = sum([...readings.values()], ({ books }) => books.recharged - books.consumed);
  const said = JSON.stringify([found, hundredths(report.owed.at(-1)!)]);
  const wanted = JSON.stringify([counted, owed]);
  return said === wanted ? [] : [`the report says ${said}, not ${wanted}`];
}
