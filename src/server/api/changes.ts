import type { Call } from '../../contract/api.ts';
import type { Endpoint } from '../../contract/endpoint.ts';
import { isSame, merge, type Fields } from '../../contract/merge.ts';
import type { Viewer } from '../modules/accounts/sessions.ts';
import { noteChange, withNames } from '../modules/staff/audit.ts';
import { transact } from '../platform/database/transaction.ts';
import { Refusal } from '../platform/refusal.ts';
import { describeDetails } from '../views/console/audit-details.ts';
import { EDITED_RECORDS } from './edited-records.ts';
import type { RequestContext } from './handler.ts';

export type Handler = (ctx: RequestContext, input: Fields) => unknown;

type ViewerContext = RequestContext & { viewer: Viewer };
type Reader = (ctx: ViewerContext, input: Fields) => Promise<Fields>;

/** Merges an edit with its record's present values, and writes a change and its audit entry in one transaction. */
export function withMergeAndAudit(call: Call, { audit, long }: Endpoint, handle: Handler): Handler {
  const read = (EDITED_RECORDS as Partial<Record<Call, unknown>>)[call] as Reader | undefined;
  if (long || !(audit ?? read)) return handle;
  return (ctx, { was = {}, ...given }) =>
    transact(ctx as ViewerContext, async (tx) => {
      const standing = (await read?.(tx, given)) ?? {};
      const input = await mergeOrRefuse(tx, was as Fields, given, standing);
      const changed = Object.keys(input).filter((key) => key in standing && !isSame(input[key], standing[key]));
      if (audit) await noteChange(tx, { staffId: tx.viewer.id, call, input, was: pick(standing, changed) });
      return handle(tx, input);
    });
}

/**
 * A field conflicts if its merged value depends on which side wins. A field that `was` leaves out is simply replaced.
 */
async function mergeOrRefuse(ctx: ViewerContext, was: Fields, given: Fields, standing: Fields): Promise<Fields> {
  const [mine, theirs] = [{ ...given }, { ...given }];
  for (const key of Object.keys(given).filter((each) => each in was && each in standing)) {
    mine[key] = merge(was[key], given[key], standing[key], 'mine', key);
    theirs[key] = merge(was[key], given[key], standing[key], 'theirs', key);
  }
  const conflicting = Object.keys(given).filter((key) => !isSame(mine[key], theirs[key]));
  if (conflicting.length === 0) return mine;

  const { details } = await withNames(ctx, { ...pick(theirs, conflicting), was: pick(mine, conflicting) });
  const conflicts = describeDetails(details, ctx.viewer).map(({ label, value }) => ({ label, value }));
  throw new Refusal('EDIT_CONFLICT', {
    fields: [...new Set(conflicts.map(({ label }) => label))].join(', '),
    conflicts,
  });
}

/** JSON would drop a field that is undefined. */
function pick(fields: Fields, keys: string[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, fields[key] ?? null]));
}
