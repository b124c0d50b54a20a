import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { buildApp } from './api/app.ts';
import { openSchool, type SchoolOptions } from './open-school.ts';
import type { Runtime } from './platform/context.ts';

export interface SchoolServer {
  app: FastifyInstance;
  runtime: Runtime;
  /** Finishes the requests and jobs under way first. */
  close: () => Promise<void>;
}

/** Opens the school and builds the app. The caller listens and starts the jobs. */
export async function openSchoolServer(
  options: SchoolOptions & { log: Logger; isDemo: boolean },
): Promise<SchoolServer> {
  const school = await openSchool(options);
  try {
    school.expectQuickAnswers();
    const app = await buildApp(school.runtime, options.log, options.config, options.isDemo);
    return { app, runtime: school.runtime, close: () => app.close().then(school.close) };
  } catch (error) {
    await school.close();
    throw error;
  }
}
