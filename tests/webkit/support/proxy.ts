// Debian's WebKitWebDriver can neither read the browser's log nor run a script before a page's own. So the browser
// sends everything through this proxy, which adds the tests' script to each page, and passes on only to the school.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { connect, type AddressInfo } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';

const require = createRequire(import.meta.url);

/** On the school's own origin, which its content security policy allows. */
const SCRIPT_PATH = '/webkit-tests.js';
const SCRIPT = [
  require.resolve('@testing-library/dom/dist/@testing-library/dom.umd.min.js'),
  new URL('in-page.js', import.meta.url),
]
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');

export async function startProxy(schoolUrl: string) {
  const school = new URL(schoolUrl);
  /** Requests for another host, and the school's own failures. */
  const troubles: string[] = [];
  const sockets = new Set<Duplex>();

  function pass(asked: IncomingMessage, reply: ServerResponse) {
    const url = new URL(asked.url!);
    if (url.origin !== school.origin) return refuse(url.href, asked.socket);
    if (url.pathname === SCRIPT_PATH)
      return reply.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' }).end(SCRIPT);

    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const onward = request(url, { method: asked.method, headers, agent: false }, (answer) => {
      if (answer.statusCode! >= 500) troubles.push(`${answer.statusCode}: ${url.pathname}`);
      if (answer.headers['content-type']?.startsWith('text/html'))
        addScript(answer, reply).catch(() => reply.destroy());
      else pipeline(answer, reply.writeHead(answer.statusCode!, answer.headers), () => undefined);
    });
    onward.on('error', () => reply.destroy());
    pipeline(asked, onward, () => undefined);
  }

  function passSocket({ url, headers }: IncomingMessage, browser: Duplex) {
    const { host, pathname, search } = new URL(url!);
    if (host !== school.host) return refuse(url!, browser);
    const onward = connect(Number(school.port), school.hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${pathname}${search} HTTP/1.1\r\n${lines.join('')}\r\n`);
    sockets.add(browser);
    pipeline(browser, onward, browser, () => sockets.delete(browser));
  }

  function refuse(address: string, browser: Duplex) {
    troubles.push(`another host: ${address}`);
    browser.destroy();
  }

  // An idle connection stays open: closing it could cross with the browser's next request.
  const server = createServer({ keepAliveTimeout: 0 }, pass)
    .on('upgrade', passSocket)
    .on('connect', ({ url }, browser) => refuse(url!, browser))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    troubles,
    close() {
      for (const each of sockets) each.destroy();
      server.close().closeAllConnections();
    },
  };
}

async function addScript(answer: IncomingMessage, reply: ServerResponse) {
  const page = (await text(answer)).replace('<head>', `<head><script src="${SCRIPT_PATH}"></script>`);
  delete answer.headers['content-length'];
  reply.writeHead(answer.statusCode!, answer.headers).end(page);
}
