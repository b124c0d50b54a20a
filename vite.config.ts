import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { readBuildSettings } from './scripts/vite/build-settings.ts';
import { editionPlugin } from './scripts/vite/edition-plugin.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => {
  const settings = readBuildSettings(mode, process.cwd());
  return {
    root: inProject('src/web/parent'),
    plugins: [react(), editionPlugin(settings)],
    resolve: { alias: { '@edition': inProject(`assets/editions/${settings.edition}`) } },
    define: {
      __APP_NAME__: JSON.stringify(settings.name),
      __APP_VERSION__: JSON.stringify(manifest.version),
      __API_BASE_URL__: JSON.stringify(settings.apiBaseUrl),
      __IS_CONSOLE__: 'false',
      __SENTRY_DSN__: JSON.stringify(settings.sentryDsn),
    },
    server: { proxy: { '/api': `http://127.0.0.1:${process.env.PORT ?? '3000'}` } },
    build: {
      outDir: inProject('dist/web'),
      emptyOutDir: true,
      // WeChat on iOS 15 and on older Android.
      target: ['safari15.4', 'chrome99'],
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      minify: mode !== 'development',
      sourcemap: mode !== 'production',
      rolldownOptions: {
        input: {
          app: inProject('src/web/parent/index.html'),
          worker: inProject('src/web/parent/app/service-worker.ts'),
        },
        output: { entryFileNames: ({ name }) => (name === 'worker' ? 'service-worker.js' : 'assets/[name]-[hash].js') },
      },
    },
  };
});
