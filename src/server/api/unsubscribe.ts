import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { unsubscribe, UNSUBSCRIBE_PATH, UNSUBSCRIBE_SCREEN } from '../modules/notices/unsubscribe.ts';
import { openContext, type Runtime } from '../platform/context.ts';

/** RFC 8058. A GET changes nothing, since mail filters follow every link. */
export async function serveUnsubscribe(app: FastifyInstance, runtime: Runtime): Promise<void> {
  const schema = { hide: true, querystring: z.object({ key: id }) };
  await app.register((scope, _options, done) => {
    // The body is a form, in either encoding, whose content is always the same.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, parsed) => parsed(null));
    scope.post<{ Querystring: { key: string } }>(UNSUBSCRIBE_PATH, { schema }, async ({ query }) => {
      await unsubscribe(await openContext(runtime), query.key);
      return { success: true, message: '', data: null };
    });
    scope.get<{ Querystring: { key: string } }>(UNSUBSCRIBE_PATH, { schema }, ({ query }, reply) =>
      reply.redirect(`${runtime.publicUrl}${UNSUBSCRIBE_SCREEN}?key=${query.key}`),
    );
    done();
  });
}
