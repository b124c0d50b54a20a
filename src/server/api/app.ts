import { randomUUID } from 'node:crypto';
import compress from '@fastify/compress';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import type { Config } from '../platform/config.ts';
import type { Runtime } from '../platform/context.ts';
import { answerFailure } from './failures.ts';
import { serveMedia } from './media.ts';
import { serveOpenApi } from './openapi.ts';
import { pagePolicy, servePages } from './pages.ts';
import { addRoutes } from './routes.ts';

const MAX_BODY_BYTES = 64 * 1024;

export async function buildApp(runtime: Runtime, config: Config, isDemo: boolean): Promise<FastifyInstance> {
  const app = fastify({
    loggerInstance: runtime.log as FastifyBaseLogger,
    genReqId: () => randomUUID(),
    // One hop: the client's own X-Forwarded-For entries are not believed.
    trustProxy: config.trustProxy ? (_address, hop) => hop === 0 : false,
    bodyLimit: MAX_BODY_BYTES,
    frameworkErrors: answerFailure,
    // While it drains, a request on an open connection is still served, in the envelope.
    return503OnClosing: false,
  });
  app.setValidatorCompiler(validatorCompiler);
  // The types and the tests hold answers to the contract, so they are not parsed again on every call.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  app.setErrorHandler(answerFailure);
  acceptEmptyJson(app);

  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: pagePolicy(config.webRoot) },
    // The app may be served from another origin than its pictures.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });
  if (config.corsOrigins.length > 0)
    await app.register(cors, { origin: config.corsOrigins, methods: ['GET', 'POST', 'PUT', 'DELETE'], maxAge: 7200 });
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(multipart);

  await serveOpenApi(app);
  addRoutes(app, runtime, isDemo);
  await serveMedia(app, runtime, isDemo);
  await servePages(app, config.webRoot);
  return app;
}

/** Clients send `Content-Type: application/json` on calls that have nothing to say. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, {});
    else void parse(request, body, done);
  });
}
