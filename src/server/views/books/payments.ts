import { sql } from 'kysely';
import type { Output, Parsed, PaymentEntry, PaymentPage } from '../../../contract/api.ts';
import { PAYMENT_SOURCES, type PaymentEntryKind, type PaymentSource } from '../../../contract/books.ts';
import type { Currency } from '../../../contract/enums.ts';
import { NO_ADVISOR } from '../../../contract/family-views.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { formatInstant, instantAt, midnightOf } from '../../platform/zones.ts';
import { FAMILY_NAME } from '../console/family-name.ts';
import { fetchPage, matching } from '../paging.ts';
import { containing } from '../searching.ts';
import { priceWriteOffs } from './write-offs.ts';

type Search = Parsed<'POST /console/payment/csv'>;
type EntryRow = Awaited<ReturnType<ReturnType<typeof selectRows>['executeTakeFirstOrThrow']>>;

const SOURCE = sql<PaymentSource | null>`case when entry.recharge_id is not null then coalesce(entry.provider, 'STAFF') end`;
const PAYMENT_REFERENCE = sql<string | null>`(
  select reference from money_entries payment where payment.recharge_id = entry.recharge_id and payment.kind = 'PAYMENT')`;
/** Of two entries at one instant, the one that gave money or credit comes first. */
const IN_ORDER = sql`(entry.created_at, -entry.cents)`;

export async function viewPaymentPage(
  ctx: Context,
  request: Parsed<'POST /console/payment/list'>,
): Promise<PaymentPage> {
  const page = await fetchPage(selectRows(ctx, request), request, {
    columns: { dateTime: IN_ORDER },
    newestBy: 'dateTime',
    id: 'entry.id',
  });
  const totals = await selectEntries(ctx, request)
    .select(['currency', sql<number>`sum(cents)`.as('net')])
    .select(sql<number>`coalesce(sum(cents) filter (where kind in ('PAYMENT', 'VOID')), 0)`.as('received'))
    .where('currency', 'is not', null)
    .$narrowType<{ currency: Currency }>()
    .groupBy('currency')
    .orderBy(sql`currency <> ${ctx.settings.currency}`)
    .orderBy('currency')
    .execute();
  return {
    total: page.total,
    objects: await present(ctx, page.objects),
    totals: totals.map(({ currency, received, net }) => ({
      currency,
      received: fromHundredths(received),
      paidBack: fromHundredths(received - net),
      net: fromHundredths(net),
    })),
  };
}

/** Oldest first. */
export async function listPayments(ctx: Context, search: Search): Promise<PaymentEntry[]> {
  const rows = await selectRows(ctx, search).orderBy(IN_ORDER).orderBy('entry.id').execute();
  return present(ctx, rows);
}

export async function viewPaymentChoices(ctx: StaffContext): Promise<Output<'GET /console/payment/choices'>> {
  const sources = await selectEntries(ctx, {}).select(SOURCE.as('source')).distinct().execute();
  return {
    zoneName: cityOf(ctx.settings.zoneId, ctx.viewer.language),
    providers: PAYMENT_SOURCES.filter((each) => sources.some(({ source }) => source === each)),
    advisors: await ctx.db
      .selectFrom('staff')
      .select(['id', 'name'])
      .where('id', 'in', selectEntries(ctx, {}).select('advisorId'))
      .orderBy('name')
      .orderBy('id')
      .execute(),
  };
}

function selectEntries({ db, settings }: Context, { filters, searcher }: Search) {
  const { firstDate, lastDate, provider, method, advisorId } = filters ?? {};
  if (firstDate && lastDate && lastDate < firstDate) throw new Refusal('RANGE_BACKWARDS');
  let query = db
    .selectFrom('moneyEntries as entry')
    .where('entry.kind', '<>', 'IMPORT')
    .where(matching({ 'entry.method': method }));
  if (firstDate) query = query.where('entry.createdAt', '>=', instantAt(midnightOf(firstDate), settings.zoneId));
  if (lastDate) query = query.where('entry.createdAt', '<', instantAt(midnightOf(lastDate) + DAY, settings.zoneId));
  if (provider) query = query.where(SOURCE, '=', provider);
  if (advisorId === NO_ADVISOR) query = query.where('entry.advisorId', 'is', null);
  else if (advisorId) query = query.where('entry.advisorId', '=', advisorId);
  // A search by reference finds the payment and every later entry about it.
  if (searcher?.keyword)
    query = query.where(sql<boolean>`entry.recharge_id in (
      select recharge_id from money_entries where ${containing(sql`reference`, searcher.keyword)})`);
  return query;
}

function selectRows(ctx: Context, search: Search) {
  return selectEntries(ctx, search)
    .select(['entry.id', 'kind', 'createdAt', 'parentId', 'cents', 'currency', 'credit', 'method', 'reference'])
    .select(['advisorId', SOURCE.as('provider'), PAYMENT_REFERENCE.as('paymentReference')])
    .select(sql<string>`(select ${FAMILY_NAME} from parents where parents.id = entry.parent_id)`.as('familyName'))
    .select(sql<string | null>`(select name from staff where staff.id = entry.advisor_id)`.as('advisorName'))
    .$narrowType<{ kind: PaymentEntryKind }>();
}

async function present(ctx: Context, rows: EntryRow[]): Promise<PaymentEntry[]> {
  const writtenOffFor = rows.filter(({ kind }) => kind === 'WRITE_OFF').map(({ parentId }) => parentId);
  const worths = await priceWriteOffs(ctx, writtenOffFor);
  return rows.map(({ createdAt, parentId, cents, credit, ...row }) => ({
    ...row,
    dateTime: formatInstant(createdAt, ctx.settings.zoneId),
    familyId: parentId,
    amount: fromHundredths(cents),
    lessons: fromHundredths(credit),
    writtenOff: worths.get(row.id) ?? [],
  }));
}
