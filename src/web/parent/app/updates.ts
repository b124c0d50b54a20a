const RELOADED_AT = 'reloadedAt';
const RELOAD_PAUSE_MS = 10_000;

/** A deploy replaces the hashed chunks under an open tab. The fresh page knows the new names. */
export function reloadWhenChunksAreGone(): void {
  window.addEventListener('vite:preloadError', () => {
    try {
      // Offline, or just reloaded, a reload would not help: the error screen shows instead.
      if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_PAUSE_MS) return;
      sessionStorage.setItem(RELOADED_AT, String(Date.now()));
      location.reload();
    } catch {
      // Without storage there is no guard against a loop.
    }
  });
}

/** Only so that the installed app opens offline. WeChat has none, and nothing depends on it. */
export function installServiceWorker(): void {
  if (!('serviceWorker' in navigator) || import.meta.hot) return;
  window.addEventListener('load', () => {
    navigator.serviceWorker.register('/service-worker.js').catch(() => undefined);
  });
}
