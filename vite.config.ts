import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { browserSupportPlugin } from './scripts/vite/browser-support-plugin.ts';
import { readBuildSettings } from './scripts/vite/build-settings.ts';
import { compileHintsPlugin } from './scripts/vite/compile-hints-plugin.ts';
import { earlyScriptPlugin } from './scripts/vite/early-script-plugin.ts';
import { editionPlugin } from './scripts/vite/edition-plugin.ts';
import { precompressPlugin } from './scripts/vite/precompress-plugin.ts';
import { serviceWorkerPlugin } from './scripts/vite/service-worker-plugin.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => {
  const settings = readBuildSettings(mode, process.cwd());
  return {
    root: inProject('src/web/parent'),
    plugins: [
      react(),
      editionPlugin(settings),
      earlyScriptPlugin(),
      compileHintsPlugin(['app', 'schedule', 'family-home']),
      precompressPlugin(),
      serviceWorkerPlugin(),
      browserSupportPlugin(),
    ],
    resolve: { alias: { '@edition': inProject(`assets/editions/${settings.edition}`) } },
    define: {
      __APP_NAME__: JSON.stringify(settings.name),
      __APP_VERSION__: JSON.stringify(manifest.version),
      __API_BASE_URL__: JSON.stringify(settings.apiBaseUrl),
      __IS_CONSOLE__: 'false',
      __IS_LEARN__: 'false',
      __SENTRY_DSN__: JSON.stringify(settings.sentryDsn),
    },
    server: { proxy: { '^/(api|learn)': `http://127.0.0.1:${process.env.PORT ?? '3000'}` } },
    build: {
      outDir: inProject('dist/web'),
      emptyOutDir: true,
      target: browserslistToEsbuild(),
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      minify: mode !== 'development',
      sourcemap: mode !== 'production',
      rolldownOptions: {
        // Compressing is most of a build's time, and is meant to be.
        checks: { bundlerTimings: false },
        input: { app: inProject('src/web/parent/index.html') },
        output: {
          // Left alone, every icon and message that two screens share is a file of its own: fifty for the schedule.
          codeSplitting: {
            groups: [
              { name: 'app', tags: ['$initial'] },
              { name: 'schedule', test: /schedule-screen\.tsx$/ },
              { name: 'family-home', test: /family-home-screen\.tsx$/ },
              { name: 'forms', test: /react-hook-form|parent-form\.tsx$/, includeDependenciesRecursively: false },
              { name: 'kit', test: /lucide-react|paraglide|[\\/](ui|shared|contract|art)[\\/]/, minShareCount: 2 },
            ],
          },
        },
      },
    },
  };
});
