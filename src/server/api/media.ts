import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { findImage, imageIdOf, imageUrl } from '../modules/images/images.ts';
import { drawLogo } from '../modules/images/logos.ts';
import { assetPath } from '../platform/assets.ts';
import { LOGO_FORMS, logoUrl } from '../platform/brand.ts';
import { openContext, type Runtime } from '../platform/context.ts';
import { Refusal } from '../platform/refusal.ts';

/** An `<img>` cannot send a token, so a picture is guarded only by its address, which cannot be guessed. */
export async function serveMedia(app: FastifyInstance, runtime: Runtime, isDemo: boolean): Promise<void> {
  for (const folder of ['avatars', 'defaults'])
    await app.register(fastifyStatic, {
      root: assetPath(folder),
      prefix: `/api/${folder}/`,
      decorateReply: false,
      maxAge: '30d',
    });
  if (isDemo)
    await app.register(fastifyStatic, {
      root: assetPath('demo'),
      prefix: '/api/demo/media/',
      decorateReply: false,
      maxAge: '1d',
    });

  app.get<{ Params: { id: string } }>(imageUrl(':id'), { schema: { hide: true } }, async (request, reply) => {
    const id = imageIdOf(imageUrl(request.params.id));
    const image = id && (await findImage(await openContext(runtime), id));
    if (!image) throw new Refusal('NO_SUCH_PATH');
    return reply
      .type(image.contentType)
      .header('cache-control', 'private, max-age=31536000, immutable')
      .header('content-security-policy', "sandbox; default-src 'none'")
      .send(image.bytes);
  });

  for (const form of LOGO_FORMS)
    app.get<{ Params: { id: string } }>(logoUrl(':id', form), { schema: { hide: true } }, async (request, reply) => {
      const id = imageIdOf(imageUrl(request.params.id));
      if (!id) throw new Refusal('NO_SUCH_PATH');
      const png = await drawLogo(runtime, id, form);
      return reply.type('image/png').header('cache-control', 'public, max-age=31536000, immutable').send(png);
    });
}
