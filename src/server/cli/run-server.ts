import { seedDemo } from '../demo/seed-demo.ts';
import { startJobs } from '../jobs.ts';
import { DEMO_FAMILY_EMAIL } from '../modules/school/school.ts';
import { systemClock } from '../platform/clock.ts';
import { readConfig, type Config } from '../platform/config.ts';
import type { Services } from '../platform/context.ts';
import { createLog } from '../platform/log.ts';
import { smtpMail } from '../platform/mail.ts';
import { sandboxPayments } from '../platform/payments/sandbox.ts';
import { SetupError } from '../platform/setup-error.ts';
import { openSchoolServer, type SchoolServer } from '../school-server.ts';

export async function runServer({ isDemo }: { isDemo: boolean }): Promise<void> {
  const config = readConfig(process.env);
  if (config.demoNow && !isDemo) throw new SetupError('DEMO_NOW is for `chalkbird demo` only. Unset it.');

  const server = await openSchoolServer({
    config,
    services: servicesOf(config, isDemo),
    log: createLog(config.logLevel),
    isDemo,
    seed: isDemo ? seedDemo : undefined,
  });
  await listen(server, config);
  await startJobs(server.runtime);
  closeOnSignal(server);

  console.log(`${isDemo ? 'The Chalkbird demo' : 'Chalkbird'} is ready at ${config.publicUrl}`);
  if (isDemo) console.log(`Log in as ${DEMO_FAMILY_EMAIL}, an invented family, or sign up with any address.`);
}

function servicesOf(config: Config, isDemo: boolean): Services {
  return {
    clock: systemClock,
    mail: config.smtp && smtpMail(config.smtp.url, config.smtp.from),
    payments: isDemo ? sandboxPayments : undefined,
  };
}

async function listen(server: SchoolServer, { host, port }: Config): Promise<void> {
  try {
    await server.app.listen({ host, port });
  } catch (error) {
    await server.close();
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' || code === 'EACCES')
      throw new SetupError(`PORT ${port} is in use or not allowed. Set PORT to another.`);
    if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
      throw new SetupError(`HOST ${host} is not an address of this machine. Use 127.0.0.1 or 0.0.0.0.`);
    throw error;
  }
}

function closeOnSignal(server: SchoolServer): void {
  let closing: Promise<void> | undefined;
  // Ctrl-C reaches it twice under npm: once from the terminal, and once passed on.
  const close = (): void => void (closing ??= server.close().then(() => process.exit(0)));
  process.on('SIGINT', close).on('SIGTERM', close);
}
