// What a browser may load and capture on each page: the content security policy and the permissions policy.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { Runtime } from '../platform/context.ts';
import { SetupError } from '../platform/setup-error.ts';

export const CONSOLE = /^\/console(\/|\?|$)/;
export const LEARN = /^\/learn(\/|\?|$)/;

/** Adds what the console and the learning center need to the app's own policy, which every answer carries. */
export function addPagePolicies(app: FastifyInstance, runtime: Runtime, webRoot: string): void {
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
