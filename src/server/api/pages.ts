import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Language } from '../../contract/enums.ts';
import type { Runtime } from '../platform/context.ts';
import { createSettingsReader } from '../platform/latest-settings.ts';
import { Refusal } from '../platform/refusal.ts';
import { brandManifest, brandPage, type Branding } from './branded-pages.ts';
import { addPagePolicies, CONSOLE, LEARN } from './page-policies.ts';
import { browserLanguage } from './request.ts';
import { prepareText, sendText, type PreparedText } from './send-text.ts';

const PLAIN_FILE = /\.(?!html$)\w+$/;

type Sender = (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply>;

/**
 * Serves the built app, console and learning center. Any path that is not the API's or a file's is one of their
 * screens.
 */
export async function servePages(app: FastifyInstance, runtime: Runtime, webRoot: string): Promise<void> {
  addPagePolicies(app, runtime, webRoot);

  const latestSettings = await createSettingsReader(runtime);
  function branded(file: string, type: string, brand: Branding): Sender {
    const built = readFileSync(join(webRoot, file), 'utf8');
    const lastSent: Partial<Record<Language, PreparedText>> = {};
    return async (request, reply) => {
      const language = browserLanguage(request);
      const text = brand(built, await latestSettings(), language);
      const prepared = lastSent[language]?.text === text ? lastSent[language] : prepareText(text);
      lastSent[language] = prepared;
      return sendText(request, reply.type(`${type}; charset=utf-8`), prepared);
    };
  }
  const sendApp = branded('index.html', 'text/html', brandPage);
  const sendConsole = branded('console/index.html', 'text/html', brandPage);
  const sendLearn = branded('learn/index.html', 'text/html', brandPage);
  const sendManifest = branded('manifest.webmanifest', 'application/manifest+json', brandManifest);
  app.get('/manifest.webmanifest', { schema: { hide: true } }, sendManifest);

  await app.register(fastifyStatic, {
    root: webRoot,
    // A page as it was built has the edition's name, so it is left to the handler below.
    allowedPath: (path) => PLAIN_FILE.test(path),
    cacheControl: false,
    preCompressed: true,
    setHeaders(reply, path) {
      const isHashed = ['assets', join('console', 'assets'), join('learn', 'assets')].some((folder) =>
        path.startsWith(join(webRoot, folder) + sep),
      );
      void reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  app.setNotFoundHandler((request, reply) => {
    // A chunk that a deploy has removed must fail as a 404, so that the app reloads.
    const isScreen =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|(console|learn)\/assets)(\/|\?|$)/.test(request.url);
    if (!isScreen) throw new Refusal('NO_SUCH_PATH');
    if (LEARN.test(request.url)) return sendLearn(request, reply);
    return (CONSOLE.test(request.url) ? sendConsole : sendApp)(request, reply);
  });
}
