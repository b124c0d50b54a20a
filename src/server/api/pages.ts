import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Language } from '../../contract/enums.ts';
import type { Runtime } from '../platform/context.ts';
import { followSettings } from '../platform/latest-settings.ts';
import { Refusal } from '../platform/refusal.ts';
import { SetupError } from '../platform/setup-error.ts';
import { brandManifest, brandPage, type Branding } from './branded-pages.ts';
import { browserLanguage } from './request.ts';
import { prepareText, sendText, type PreparedText } from './send-text.ts';

const CONSOLE = /^\/console(\/|\?|$)/;
const LEARN = /^\/learn(\/|\?|$)/;
const PLAIN_FILE = /\.(?!html$)\w+$/;

type Sender = (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply>;

/** Serves the built app, console and learning center. Any path that is not the API's or a file's is one of their screens. */
export async function servePages(app: FastifyInstance, runtime: Runtime, webRoot: string): Promise<void> {
  const policy = pagePolicy(webRoot);
  // The console's component library writes style elements as it runs.
  const consolePolicy = writePolicy({ ...policy, 'style-src': ["'self'", "'unsafe-inline'"] });
  const learnPolicy = writePolicy(withSockets(policy, runtime.publicUrl));
  app.addHook('onRequest', (request, reply, done) => {
    if (CONSOLE.test(request.url)) void reply.header('content-security-policy', consolePolicy);
    if (LEARN.test(request.url)) void reply.header('content-security-policy', learnPolicy);
    if (!request.url.startsWith('/api/')) void reply.header('permissions-policy', capturePolicy(request.url));
    done();
  });

  const latestSettings = await followSettings(runtime);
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

/** The learning center needs the camera and the microphone for lessons. The parent's app only records homework. */
function capturePolicy(url: string): string {
  const lesson = LEARN.test(url) ? 'self' : '';
  return `camera=(${lesson}), microphone=(${CONSOLE.test(url) ? '' : 'self'}), display-capture=(${lesson})`;
}

/** Older Safari does not count a socket to the page's own host as 'self'. */
function withSockets(policy: Record<string, string[]>, publicUrl: string): Record<string, string[]> {
  const { 'connect-src': hosts = [] } = policy;
  const sockets = [new URL(publicUrl).origin, ...hosts].flatMap((host) =>
    host.startsWith('http') ? host.replace('http', 'ws') : [],
  );
  return { ...policy, 'connect-src': [...hosts, ...sockets] };
}

function writePolicy(policy: Record<string, string[]>): string {
  return Object.entries(policy)
    .map(([directive, sources]) => `${directive} ${sources.join(' ')}`)
    .join(';');
}

/** The content security policy that this build of the app needs, and no more. */
export function pagePolicy(webRoot: string): Record<string, string[]> {
  if (!existsSync(join(webRoot, 'learn/index.html')))
    throw new SetupError('The app is not built. Run `npm run build`.');
  const html = readFileSync(join(webRoot, 'index.html'), 'utf8');
  const { origins } = JSON.parse(readFileSync(join(webRoot, 'build.json'), 'utf8')) as { origins: string[] };
  const inline = (tag: string): string[] =>
    [...html.matchAll(new RegExp(`<${tag}>([^]*?)</${tag}>`, 'g'))].map(
      ([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
    );
  return {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...inline('script')],
    'style-src': ["'self'", ...inline('style')],
    'connect-src': ["'self'", ...origins],
    'img-src': ["'self'", 'blob:', 'data:', ...origins],
    // A teacher's video and a lesson's recording are links to wherever the school keeps them.
    // Homework is played from memory.
    'media-src': ["'self'", 'blob:', 'https:', ...origins],
    'worker-src': ["'self'", 'blob:'],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
}
