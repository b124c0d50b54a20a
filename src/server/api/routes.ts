import type { FastifyInstance, FastifyRequest, FastifySchema } from 'fastify';
import { z } from 'zod';
import { ENDPOINTS, type Call, type Endpoints } from '../../contract/api.ts';
import type { Endpoint, Method } from '../../contract/endpoint.ts';
import type { Envelope } from '../../contract/error-codes.ts';
import { findViewer } from '../modules/accounts/sessions.ts';
import { openContext, type Runtime } from '../platform/context.ts';
import { notFound, Refusal } from '../platform/refusal.ts';
import { demoHandlers } from './demo/demo.ts';
import type { Handlers, RequestContext } from './handler.ts';
import { accountHandlers } from './parent/accounts.ts';
import { arrangementHandlers } from './parent/arrangements.ts';
import { catalogHandlers } from './parent/catalog.ts';
import { enrollmentHandlers } from './parent/enrollments.ts';
import { schoolHandlers } from './parent/school.ts';
import { studentHandlers } from './parent/students.ts';
import { teacherHandlers } from './parent/teachers.ts';
import { walletHandlers } from './parent/wallet.ts';
import { browserLanguage, readUpload } from './request.ts';

declare module 'fastify' {
  interface FastifyRequest {
    ctx: RequestContext | null;
  }
}

const HANDLERS: Handlers<Endpoints> = {
  ...schoolHandlers,
  ...accountHandlers,
  ...studentHandlers,
  ...catalogHandlers,
  ...enrollmentHandlers,
  ...teacherHandlers,
  ...arrangementHandlers,
  ...walletHandlers,
  ...demoHandlers,
};

/** One route for each declared endpoint. Who is asking is settled before her input is read. */
export function addRoutes(app: FastifyInstance, runtime: Runtime, isDemo: boolean): void {
  app.decorateRequest('ctx', null);
  for (const [call, endpoint] of Object.entries(ENDPOINTS) as [Call, Endpoint][]) {
    if (endpoint.demoOnly && !isDemo) continue;
    const [method, path] = call.split(' ') as [Method, string];
    const part = method === 'GET' || method === 'DELETE' || endpoint.upload ? 'query' : 'body';
    const handle = HANDLERS[call] as (ctx: RequestContext | null, input: unknown) => unknown;

    app.route({
      method,
      url: `/api${path}`,
      // Some GETs send a message, which a link checker's HEAD must not.
      exposeHeadRoute: false,
      schema: describe(endpoint, part),
      async onRequest(request, reply) {
        void reply.header('cache-control', 'no-store');
        request.ctx = await openRequestContext(runtime, request);
        admit(request.ctx, endpoint);
      },
      preValidation(request, _reply, done) {
        if (request.body === undefined) request.body = {};
        done();
      },
      async handler(request): Promise<Envelope<unknown>> {
        const input = request[part] as { parentId?: string };
        // The token says who is asking. Another family's id looks like one that does not exist.
        if (input.parentId && input.parentId !== request.ctx?.viewer?.id) throw notFound();
        return { success: true, message: '', data: await handle(request.ctx, input) };
      },
    });
  }
}

async function openRequestContext(runtime: Runtime, request: FastifyRequest): Promise<RequestContext> {
  const ctx = await openContext({ ...runtime, log: request.log });
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const viewer = token ? await findViewer(ctx, token) : undefined;
  return {
    ...ctx,
    viewer,
    language: viewer?.language ?? browserLanguage(request),
    ip: request.ip,
    readUpload: () => readUpload(request),
  };
}

function admit({ viewer }: RequestContext, { access }: Endpoint): void {
  if (access === 'public') return;
  if (!viewer) throw new Refusal('UNAUTHENTICATED');
  if (access !== 'parent') throw new Refusal('FORBIDDEN');
}

function describe(endpoint: Endpoint, part: 'query' | 'body'): FastifySchema {
  return {
    summary: endpoint.summary,
    security: endpoint.access === 'public' ? [] : [{ bearer: [] }],
    [part === 'query' ? 'querystring' : 'body']: endpoint.input,
    response: { 200: z.object({ success: z.literal(true), message: z.string(), data: endpoint.output }) },
  };
}
