import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';
import { seedDemo } from '../demo/seed-demo.ts';
import { DEMO_FAMILY_EMAIL } from '../modules/school/school.ts';
import { readConfig } from '../platform/config/config.ts';
import { createLog, type Log } from '../platform/log.ts';
import { openServices } from '../platform/services.ts';
import { SetupError } from '../platform/setup-error.ts';
import { keepWatch } from '../platform/watch.ts';
import { openSchoolServer } from '../school-server.ts';

/** Within the 30 seconds that process managers usually allow. */
const DRAIN_TIMEOUT_MS = 25_000;

export async function runServer({ isDemo }: { isDemo: boolean }): Promise<void> {
  // On a large machine, V8 lets garbage grow to three times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const config = readConfig(process.env);
  if (config.demoNow && !isDemo) throw new SetupError('DEMO_NOW is for `chalkbird demo` only. Unset it.');
  if (config.demoCurrency && !isDemo)
    throw new SetupError('DEMO_CURRENCY is for `chalkbird demo` only. Unset it, and choose a currency in the console.');

  const log = createLog(config.logLevel ?? (isDemo ? 'warn' : 'info'), logOutput());
  const server = await openSchoolServer({
    config,
    services: await openServices(config, isDemo),
    log,
    isDemo,
    seed: isDemo ? seedDemo : undefined,
    backupDir: config.databaseUrl ? undefined : join(config.dataDir, 'backups'),
  });
  const stopWatching = keepWatch(server.runtime);
  closeOnSignal(() => Promise.all([stopWatching(), server.close()]), log);
  try {
    if (config.metrics) {
      const { buildMetricsApp } = await import('../api/metrics.ts');
      await listen(buildMetricsApp(server.app, server.runtime), config.metrics, 'METRICS_');
    }
    await listen(server.app, config);
    server.startJobs();
  } catch (error) {
    await server.close();
    throw error;
  }

  console.log(`${isDemo ? 'The Chalkbird demo' : 'Chalkbird'} is ready at ${config.publicUrl}`);
  if (isDemo) console.log(`Log in as ${DEMO_FAMILY_EMAIL}, an invented family, or sign up with any address.`);
}

/** Not pino's own writer, which wakes another thread for each line, and ends the process when a log's disk is full. */
function logOutput(): NodeJS.WriteStream {
  return process.stdout.on('error', () => undefined);
}

async function listen(
  app: FastifyInstance,
  { host, port }: { host: string; port: number },
  prefix = '',
): Promise<void> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' || code === 'EACCES')
      throw new SetupError(`${prefix}PORT ${port} is in use or not allowed. Set it to another.`);
    if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
      throw new SetupError(`${prefix}HOST ${host} is not an address of this machine. Use 127.0.0.1 or 0.0.0.0.`);
    }
    throw error;
  }
}

function closeOnSignal(close: () => Promise<unknown>, log: Log): void {
  let isClosing = false;
  function drain(): void {
    // Under npm, Ctrl-C arrives twice: from the terminal, and forwarded by npm.
    if (isClosing) return;
    isClosing = true;
    setTimeout(() => giveUp(new Error('Requests or jobs were still under way.')), DRAIN_TIMEOUT_MS);
    close().then(() => process.exit(0), giveUp);
  }
  function giveUp(error: unknown): void {
    log.error({ err: error }, 'The server did not close cleanly');
    process.exit(1);
  }
  process.on('SIGINT', drain).on('SIGTERM', drain);
}
