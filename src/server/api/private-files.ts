import type { FastifyInstance } from 'fastify';
import { id as uuid } from '../../contract/fields.ts';
import { findFileKind, privateFileUrl, readPrivateFile, type FileCheck } from '../modules/files/private-files.ts';
import { maySeeHomeworkFile } from '../modules/homework/homework-access.ts';
import { maySeeSlide } from '../modules/slides/slide-access.ts';
import type { Runtime } from '../platform/context.ts';
import type { FileKind } from '../platform/database/tables/files.ts';
import { Refusal } from '../platform/refusal.ts';
import { identifyAsker } from './admission.ts';

const CHECKS: Record<FileKind, FileCheck> = {
  SLIDE: maySeeSlide,
  HOMEWORK: maySeeHomeworkFile,
};

/** A file that the caller may not read is answered as not found. */
export function servePrivateFiles(app: FastifyInstance, runtime: Runtime): void {
  app.get<{ Params: { id: string } }>(privateFileUrl(':id'), { schema: { hide: true } }, async (request, reply) => {
    void reply.header('cache-control', 'no-store');
    const id = uuid.safeParse(request.params.id).data;
    const { ctx, asker } = await identifyAsker(runtime, request);
    const kind = id && (await findFileKind(ctx, id));
    if (!kind || !(await CHECKS[kind](ctx, asker, id)))
      throw new Refusal(asker.kind === 'VISITOR' ? 'UNAUTHENTICATED' : 'NO_SUCH_PATH');

    // A file never changes, so the browser may keep it. It must ask each time, so the check always runs.
    const caching = { 'cache-control': 'private, no-cache', etag: `"${id}"` };
    if (request.headers['if-none-match'] === caching.etag) return reply.code(304).headers(caching).send();
    const file = await readPrivateFile(ctx, id);
    if (!file) throw new Refusal('NO_SUCH_PATH');
    return reply
      .type(file.contentType)
      .headers({ ...caching, 'content-security-policy': "sandbox; default-src 'none'" })
      .send(file.bytes);
  });
}
