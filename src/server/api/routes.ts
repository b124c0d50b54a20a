import type { FastifyInstance, FastifySchema } from 'fastify';
import { z } from 'zod';
import { ENDPOINTS, type Call } from '../../contract/api.ts';
import type { Endpoint, Method } from '../../contract/endpoint.ts';
import type { Envelope } from '../../contract/error-codes.ts';
import { PREVIEWS, type PreviewedCall } from '../../contract/previews.ts';
import { PROGRESS_TYPE } from '../../contract/progress.ts';
import type { Runtime } from '../platform/context.ts';
import { notFound, Refusal } from '../platform/refusal.ts';
import { admit } from './admission.ts';
import { HANDLERS } from './all-handlers.ts';
import { withMergeAndAudit, type Handler } from './changes.ts';
import type { RequestContext } from './handler.ts';
import { streamProgress } from './progress.ts';

/** The console's forms carry whole syllabuses and pages. */
const MAX_STAFF_BODY_BYTES = 1024 * 1024;

/** Adds one route for each declared endpoint. The caller is identified before the input is read. */
export function addRoutes(app: FastifyInstance, runtime: Runtime, isDemo: boolean): void {
  app.decorateRequest('ctx', null);
  for (const [call, endpoint] of Object.entries(ENDPOINTS) as [Call, Endpoint][]) {
    if (endpoint.demoOnly && !isDemo) continue;
    const [method, path] = call.split(' ') as [Method, string];
    const part = method === 'GET' || method === 'DELETE' || endpoint.upload ? 'query' : 'body';
    const handle = withMergeAndAudit(call, endpoint, HANDLERS[call] as Handler);

    app.route({
      method,
      url: `/api${path}`,
      // Some GETs send a message, which a link checker's HEAD must not.
      exposeHeadRoute: false,
      ...((endpoint.audit ?? endpoint.access === 'owner') && { bodyLimit: MAX_STAFF_BODY_BYTES }),
      schema: describe(endpoint, part),
      async onRequest(request, reply) {
        void reply.header('cache-control', 'no-store');
        await admit(runtime, request, endpoint.access);
      },
      preValidation(request, _reply, done) {
        if (request.body === undefined) request.body = {};
        done();
      },
      async handler(request, reply) {
        const ctx = request.ctx as RequestContext;
        const input = request[part] as Record<string, unknown>;
        // The token identifies the caller. Another family's id is answered as not found.
        if (input.parentId && input.parentId !== ctx.viewer?.id) throw notFound();
        const answer = async (onProgress?: RequestContext['onProgress']): Promise<Envelope<unknown>> => ({
          success: true,
          message: '',
          data: await withFreshPreview(call, ctx, input, () => handle({ ...ctx, onProgress }, input)),
        });
        return endpoint.long && request.headers.accept === PROGRESS_TYPE
          ? streamProgress(request, reply, answer)
          : answer();
      },
    });
  }
}

/** A change whose effect is no longer that of its preview is answered with the preview as it is now. */
async function withFreshPreview(
  call: Call,
  ctx: RequestContext,
  input: Record<string, unknown>,
  act: () => unknown,
): Promise<unknown> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'PLAN_CHANGED') throw error;
    const previewCall: Call = PREVIEWS[call as PreviewedCall];
    throw new Refusal('PLAN_CHANGED', (await (HANDLERS[previewCall] as Handler)(ctx, input)) as Refusal['data']);
  }
}

function describe(endpoint: Endpoint, part: 'query' | 'body'): FastifySchema {
  return {
    summary: endpoint.summary,
    security: endpoint.access === 'public' ? [] : [{ bearer: [] }],
    [part === 'query' ? 'querystring' : 'body']: endpoint.input,
    response: { 200: z.object({ success: z.literal(true), message: z.string(), data: endpoint.output }) },
  };
}
