import { SECOND } from './clock.ts';
import { openContext, type Runtime } from './context.ts';
import { withDeadline } from './deadline.ts';
import type { Settings } from './settings.ts';

const MAX_WAIT_MS = SECOND;

/**
 * Returns a reader of the settings, for pages. While the database is slow or down, it gives the settings last read.
 * Callers share the next read, so a flood holds one connection, and no caller gets a read that began before it asked.
 */
export async function createSettingsReader(runtime: Runtime): Promise<() => Promise<Settings>> {
  let { settings } = await openContext(runtime);
  let current: Promise<unknown> = Promise.resolve();
  let next: Promise<unknown> | undefined;

  async function read(): Promise<void> {
    next = undefined;
    ({ settings } = await openContext(runtime));
  }

  return async () => {
    const reading = (next ??= current = current.then(read).catch(() => undefined));
    await withDeadline('The database', MAX_WAIT_MS, () => reading).catch(() => undefined);
    return settings;
  };
}
