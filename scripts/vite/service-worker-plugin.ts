import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Builds app/service-worker.ts, with the list of what it keeps from the start: the entry, the font and the art. */
export function serviceWorkerPlugin(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'app',
    // Installed apps look for their update at /service-worker.js.
    filename: 'service-worker.ts',
    injectManifest: { globPatterns: ['assets/app-*.js', 'assets/*.{svg,woff2}'], rollupFormat: 'iife' },
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    // app/updates.ts registers it, and the edition's plugin writes the manifest.
    injectRegister: false,
    manifest: false,
  });
}
