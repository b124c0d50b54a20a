import { reasonOf, type Log } from './log.ts';

/**
 * Runs `work` repeatedly, one run at a time, with a pause between. Failures in a row are logged once. Returns a
 * function that stops it, and waits for the run under way.
 */
export function repeat(
  log: Log,
  { name, pause, work }: { name: string; pause: () => number; work: () => Promise<void> },
): () => Promise<void> {
  let running = Promise.resolve();
  let isStopped = false;
  let isFailing = false;
  let timer = setTimeout(run, pause()).unref();

  function run(): void {
    running = attempt().then(() => {
      if (!isStopped) timer = setTimeout(run, pause()).unref();
    });
  }

  async function attempt(): Promise<void> {
    try {
      await work();
      isFailing = false;
    } catch (error) {
      if (!isFailing) log.error({ reason: reasonOf(error), task: name }, 'A repeated task failed');
      isFailing = true;
    }
  }

  return () => {
    isStopped = true;
    clearTimeout(timer);
    return running;
  };
}
