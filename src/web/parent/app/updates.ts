const MISSING_CHUNK = 'A part of the app did not load.';
const openedAt = location.pathname;

/**
 * A deploy replaces the hashed chunks under an open tab. The failure is renamed, because the router answers the
 * browser's own wording with a reload, even offline, where that would lose the app.
 */
export function markMissingChunks(): void {
  window.addEventListener('vite:preloadError', ({ payload }) => {
    payload.message = `${MISSING_CHUNK} ${payload.message}`;
  });
}

export function isMissingChunk(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith(MISSING_CHUNK);
}

/** A fresh page knows the new names. One that was opened at this very screen is fresh already: reloading would loop. */
export function reloadWouldHelp(): boolean {
  return navigator.onLine && location.pathname !== openedAt;
}

/** Only so that the installed app opens offline. WeChat has none, and nothing depends on it. */
export function installServiceWorker(): void {
  if (!('serviceWorker' in navigator) || import.meta.hot) return;
  const register = (): void => void navigator.serviceWorker.register('/service-worker.js').catch(() => undefined);
  // On the school's home, the page may have loaded before the bundle.
  if (document.readyState === 'complete') register();
  else window.addEventListener('load', register);
}
