import type { PaymentProvider } from '../contract/enums.ts';
import { sendScheduled } from './flows/announcements/announce.ts';
import { holdLaterPicks } from './flows/payments/claim-payment.ts';
import { checkDispute } from './flows/payments/handle-payment-event.ts';
import { reconcile } from './flows/payments/reconcile.ts';
import { sendPart } from './flows/refunds/pay-refund.ts';
import { endGroup } from './flows/timetable/run-group.ts';
import { forgetOldCodes } from './modules/accounts/codes.ts';
import { forgetOldMisses } from './modules/accounts/pairing-misses.ts';
import { forgetExpiredPairings } from './modules/accounts/pairings.ts';
import { forgetExpiredSessions } from './modules/accounts/sessions.ts';
import { forgetExpiredTickets } from './modules/accounts/wechat-tickets.ts';
import { listAnnouncementsDue } from './modules/announcements/announcements.ts';
import { listGroupsToEnd } from './modules/groups/groups.ts';
import { eraseUnusedHomePictures } from './modules/home/home-pictures.ts';
import { eraseOldHomeworkFiles } from './modules/homework/homework-files.ts';
import { eraseAbandonedPhotos } from './modules/images/photos.ts';
import { noteUnreachableFamilies } from './modules/notices/failed-notices.ts';
import { sendDueAnnouncements } from './modules/notices/send-announcements.ts';
import { sendDueNotices } from './modules/notices/send-notices.ts';
import { forgetOldNotices, noteLapsingHolds, noteLowCredit, noteReminders } from './modules/notices/timed-notices.ts';
import { listUnsettledRecharges } from './modules/recharges/checkouts.ts';
import { listHoldingClaims } from './modules/recharges/claims.ts';
import { listDisputesDue } from './modules/recharges/reversals.ts';
import { listPartsBeingSent } from './modules/refunds/refunds.ts';
import { eraseOldReportPictures } from './modules/reports/report-pictures.ts';
import { eraseUnusedSlides } from './modules/slides/edit-slides.ts';
import { listFamiliesWithLapsedHolds } from './modules/slots/weekly-times.ts';
import { forgetExpiredStaffTokens } from './modules/staff/staff-sessions.ts';
import { releaseLapsedHolds } from './planner/changes/times.ts';
import { planDueFamilies, planInBatches } from './planner/due.ts';
import { layOutGroup, listGroupsDue } from './planner/groups.ts';
import { listTeachersWithTurns, offerPlaces } from './planner/waitlists.ts';
import { backUpDaily } from './platform/backup/daily-backup.ts';
import { openContext, type Context, type Runtime } from './platform/context.ts';
import { ProviderSilent } from './platform/deadline.ts';
import { startTimer } from './platform/timer.ts';
import { clearWarning, raiseWarning } from './platform/warnings.ts';

/** What a piece of work knows of the run that it is part of. */
interface Run {
  /** Aborted when the server is closing. */
  stopping?: AbortSignal;
  /** For work that logs a failure and carries on, so that a person still hears of it. */
  onFailure: (error: unknown) => void;
}

type Work = ((ctx: Context, run: Run) => Promise<unknown>) & { provider?: PaymentProvider | null };

/** Finds what is due by the school's clock, as pieces of work that stand alone. */
type Task = (ctx: Context) => Promise<Work[]>;

/** Every timed task, in the order that they start. Each is safe to repeat, and to run beside any other. */
const TASKS: Record<string, Task> = {
  'settle payments': forEachPayment(listUnsettledRecharges, reconcile),
  'hold times for claims': forEach(listHoldingClaims, holdLaterPicks),
  'check refunds': forEachPayment(
    async (ctx) => (await listPartsBeingSent(ctx)).filter(({ providerId }) => providerId),
    sendPart,
  ),
  'send refunds': forEachPayment(
    async (ctx) => (await listPartsBeingSent(ctx)).filter(({ providerId }) => !providerId),
    sendPart,
  ),
  'check disputes': forEachPayment(listDisputesDue, checkDispute),
  'lay out groups': forEach(listGroupsDue, layOutGroup),
  'plan lessons': always((ctx, { onFailure }) => planDueFamilies(ctx, onFailure)),
  'end groups': forEach(listGroupsToEnd, endGroup),
  'release holds': always(async (ctx, { onFailure }) =>
    planInBatches(ctx, await listFamiliesWithLapsedHolds(ctx), { follow: releaseLapsedHolds, onFailure }),
  ),
  'offer places': forEach(listTeachersWithTurns, offerPlaces),
  'find notices': always(noteReminders, noteLowCredit, noteLapsingHolds, (ctx) => noteUnreachableFamilies(ctx)),
  'send WeChat messages': always((ctx, run) => sendDueNotices(ctx, 'WECHAT', run)),
  'send mail': always((ctx, run) => sendDueNotices(ctx, 'MAIL', run)),
  'send texts': always((ctx, run) => sendDueNotices(ctx, 'SMS', run)),
  'begin announcements': forEach(listAnnouncementsDue, sendScheduled),
  'announce in WeChat': always((ctx, run) => sendDueAnnouncements(ctx, 'WECHAT', run)),
  'announce by mail': always((ctx, run) => sendDueAnnouncements(ctx, 'MAIL', run)),
  'announce by text': always((ctx, run) => sendDueAnnouncements(ctx, 'SMS', run)),
  tidy: always(
    forgetOldCodes,
    forgetExpiredSessions,
    forgetExpiredPairings,
    forgetOldMisses,
    forgetExpiredTickets,
    forgetExpiredStaffTokens,
    forgetOldNotices,
    eraseOldReportPictures,
    eraseAbandonedPhotos,
  ),
  'tidy home': always(eraseUnusedHomePictures),
  'tidy slides': always(eraseUnusedSlides),
  'erase homework': always(eraseOldHomeworkFiles),
  'back up': always(backUpDaily),
};

/** Somebody is waiting for these tasks, so they do not wait for the minute's tick. */
const PROMPT = new Set([
  'send refunds',
  'send WeChat messages',
  'send mail',
  'send texts',
  'announce in WeChat',
  'announce by mail',
  'announce by text',
]);

/** Every process runs every task. Returns a function that stops them. */
export function startJobs(runtime: Runtime): () => Promise<void> {
  return startTimer(
    Object.entries(TASKS).map(([name, task]) => ({
      isPrompt: PROMPT.has(name),
      run: (stopping) => runTask(runtime, name, task, stopping),
    })),
  );
}

/** Runs each task once, one after another. For a clock that has been moved. */
export async function runDueJobs(runtime: Runtime): Promise<void> {
  for (const [name, task] of Object.entries(TASKS)) await runTask(runtime, name, task);
}

/** Never rejects. A failure holds up no other piece, and what failed is still due at the next run. */
async function runTask(runtime: Runtime, name: string, findDue: Task, stopping?: AbortSignal): Promise<boolean> {
  const failures: unknown[] = [];
  const silent = new Set<Work['provider']>();
  const onFailure = (error: unknown): void => void failures.push(error);
  function report(error: unknown): void {
    runtime.log.error({ err: error, task: name }, 'A timed task failed');
    onFailure(error);
  }

  try {
    for (const work of await findDue(await openContext(runtime))) {
      if (stopping?.aborted) return false;
      if (silent.has(work.provider)) continue;
      // A fresh context for each piece, so that a long run books by the present time.
      const ctx = await openContext(runtime);
      try {
        await work(ctx, { stopping, onFailure });
      } catch (error) {
        // The other pieces that ask the same provider would each wait as long.
        if (error instanceof ProviderSilent) silent.add(work.provider);
        report(error);
      }
    }
  } catch (error) {
    report(error);
  }

  const warning = { kind: 'TASK_FAILING', subject: name } as const;
  await (failures.length > 0 ? raiseWarning(runtime, warning, failures[0]) : clearWarning(runtime, warning));
  return failures.length === 0;
}

function always(...pieces: Work[]): Task {
  return () => Promise.resolve(pieces);
}

function forEach<Item>(
  find: (ctx: Context) => Promise<Item[]>,
  work: (ctx: Context, item: Item) => Promise<unknown>,
): Task {
  return async (ctx) => (await find(ctx)).map((item) => (later) => work(later, item));
}

/** Each piece names its provider, so that one that is silent does not hold up another's payments. */
function forEachPayment<Item extends { provider: PaymentProvider | null }>(
  find: (ctx: Context) => Promise<Item[]>,
  work: (ctx: Context, item: Item) => Promise<unknown>,
): Task {
  return async (ctx) =>
    (await find(ctx)).map((item) => Object.assign((later: Context) => work(later, item), { provider: item.provider }));
}
