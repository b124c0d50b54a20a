import { randomUUID } from 'node:crypto';
import compress from '@fastify/compress';
import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import helmet from 'helmet';
import { WEB_ROOT } from '../platform/assets.ts';
import type { Config } from '../platform/config/config.ts';
import type { Runtime } from '../platform/context.ts';
import { acceptBeforeServing } from './accept-first.ts';
import { serveCalendars } from './calendar.ts';
import { acceptSockets, serveClassroom } from './classroom-socket.ts';
import { endConnectionsWhenClosing } from './closing.ts';
import { serveDomainFile } from './domain-file.ts';
import { answerFailure } from './failures.ts';
import { allowFramedHomePreview } from './home-preview.ts';
import { serveMedia } from './media.ts';
import { serveOpenApi } from './openapi.ts';
import { pagePolicy } from './page-policies.ts';
import { servePages } from './pages.ts';
import { servePrivateFiles } from './private-files.ts';
import { limitRate } from './rate-limit.ts';
import { addRoutes } from './routes.ts';
import { serveUnsubscribe } from './unsubscribe.ts';
import { UpgradesOnlyToSockets } from './upgrades.ts';
import { addPaymentWebhooks } from './webhooks/payments.ts';

const MAX_BODY_BYTES = 64 * 1024;
/** As long as the app itself waits for a photo's upload. */
const UPLOAD_TIMEOUT_MS = 1_000_000;

export async function buildApp(
  runtime: Runtime,
  log: FastifyBaseLogger,
  config: Config,
  isDemo: boolean,
): Promise<FastifyInstance> {
  const app = fastify({
    loggerInstance: log,
    http: { IncomingMessage: UpgradesOnlyToSockets },
    // One line is written as each request ends, in place of Fastify's two.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    // One hop: the client's own X-Forwarded-For entries are not believed.
    trustProxy: config.trustProxy ? (_address, hop) => hop === 0 : false,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: UPLOAD_TIMEOUT_MS,
    frameworkErrors: answerFailure,
    // While the server drains, a request on an open connection is still served, in the envelope.
    return503OnClosing: false,
  });
  app.setValidatorCompiler(validatorCompiler);
  // The types and the tests hold answers to the contract, so they are not parsed again on every call.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  app.setErrorHandler(answerFailure);
  app.addHook('onRequest', (request, reply, done) => {
    void reply.header('x-request-id', request.id);
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    request.log.info({ req: request, status: reply.statusCode, ms: Math.round(reply.elapsedTime) }, 'Answered');
    done();
  });
  acceptBeforeServing(app);
  acceptEmptyJson(app);
  endConnectionsWhenClosing(app);

  await acceptSockets(app);
  // Not @fastify/helmet, which works the headers out again for every request.
  const setSecurityHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: pagePolicy(WEB_ROOT) },
    // The app may be served from another origin than its pictures.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });
  app.addHook('onRequest', (request, reply, done) => setSecurityHeaders(request.raw, reply.raw, () => done()));
  allowFramedHomePreview(app);
  if (config.corsOrigins.length > 0)
    await app.register(cors, { origin: config.corsOrigins, methods: ['GET', 'POST', 'PUT', 'DELETE'], maxAge: 7200 });
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(multipart);
  await limitRate(app, config.rateLimit);

  await serveOpenApi(app);
  addRoutes(app, runtime, isDemo);
  await addPaymentWebhooks(app, runtime);
  serveCalendars(app, runtime);
  await serveUnsubscribe(app, runtime);
  serveClassroom(app, runtime, config);
  serveDomainFile(app, config.wechatDomainFile);
  await serveMedia(app, runtime, isDemo);
  servePrivateFiles(app, runtime);
  await servePages(app, runtime, WEB_ROOT);
  return app;
}

/** Clients send `Content-Type: application/json` on calls that have no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, {});
    else void parse(request, body, done);
  });
}
