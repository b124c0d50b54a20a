// Runs jobs on real time. It keeps nothing in the database, so an outage there fails jobs and never the timer.
import { MINUTE, SECOND } from './clock.ts';

const POLL_EVERY = 2 * SECOND;
/** How long a job of the minute's tick runs alone, before the next one starts beside it. */
const HEAD_START = 2 * SECOND;
/** A prompt job that failed is left alone for this long, so that a provider which is down is not flooded. */
const REST_AFTER_FAILURE = 15 * SECOND;

export interface Job {
  /** Runs every two seconds, and not in the minute's tick. */
  isPrompt: boolean;
  /** Resolves to whether all went well, and never rejects. It should end early once `stopping` is aborted. */
  run: (stopping: AbortSignal) => Promise<boolean>;
}

/**
 * Each minute's tick starts its jobs in order, and waits at most `HEAD_START` for each. A job that is still
 * running is not started again. Returns a function that stops the timer, and waits for the jobs under way.
 */
export function startTimer(jobs: Job[]): () => Promise<void> {
  const stopping = new AbortController();
  const running = new Map<Job, Promise<void>>();
  const resting = new Set<Job>();

  async function start(job: Job): Promise<void> {
    if (stopping.signal.aborted || running.has(job) || resting.has(job)) return;
    const run = job.run(stopping.signal).then((wentWell) => {
      running.delete(job);
      if (wentWell || !job.isPrompt) return;
      resting.add(job);
      setTimeout(() => resting.delete(job), REST_AFTER_FAILURE).unref();
    });
    running.set(job, run);
    await run;
  }

  async function tick(): Promise<void> {
    for (const job of jobs.filter(({ isPrompt }) => !isPrompt))
      await Promise.race([start(job), new Promise((resolve) => setTimeout(resolve, HEAD_START).unref())]);
  }

  function poll(): void {
    for (const job of jobs) if (job.isPrompt) void start(job);
  }

  const timers = [setInterval(() => void tick(), MINUTE), setInterval(poll, POLL_EVERY)];
  // Whatever fell due while the server was down need not wait for the minute.
  void tick();

  return async () => {
    stopping.abort();
    for (const timer of timers) clearInterval(timer);
    await Promise.all(running.values());
  };
}
