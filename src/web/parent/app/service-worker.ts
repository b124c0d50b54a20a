// Keeps the app's shell, so that it opens offline and can say so. It never keeps an answer of the API.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

// TypeScript's types for a worker cannot be loaded beside those for a page.
declare global {
  interface ExtendableEvent extends Event {
    waitUntil: (work: Promise<unknown>) => void;
  }
}
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: ExtendableEvent) => void) => void;
};

const PAGE = '/home';
/** Screens that have been opened. Earlier releases kept everything under this name, so emptying it clears theirs too. */
const SCREENS_CACHE = 'shell';
const matchOptions = { ignoreVary: true };

/** The page carries the school's name, so the network comes first. Every screen is the same page, kept once. */
const page = new NetworkFirst({
  cacheName: 'page',
  matchOptions,
  plugins: [
    {
      cacheKeyWillBeUsed: () => Promise.resolve(PAGE),
      cacheWillUpdate: ({ response }) => Promise.resolve(isPage(response) ? response : null),
    },
  ],
});

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(new NavigationRoute(page, { denylist: [/^\/(api|console|learn)(\/|\?|$)/] }));
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  new CacheFirst({ cacheName: SCREENS_CACHE, matchOptions }),
);

self.addEventListener('install', (event) => event.waitUntil(renewPage(event).then(() => self.skipWaiting())));
// Without the claim, the screens of a first visit would pass the worker by, and not be kept.
self.addEventListener('activate', (event) =>
  event.waitUntil(caches.delete(SCREENS_CACHE).then(() => self.clients.claim())),
);
// The app has learnt of a new name, logo or colour.
self.addEventListener('message', (event) => event.waitUntil(renewPage(event)));

function renewPage(event: ExtendableEvent): Promise<unknown> {
  return Promise.all(page.handleAll({ event, request: PAGE }));
}

function isPage({ ok, headers }: Response): boolean {
  return ok && Boolean(headers.get('content-type')?.includes('text/html'));
}
