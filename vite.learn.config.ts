import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { browserSupportPlugin } from './scripts/vite/browser-support-plugin.ts';
import { readBuildSettings } from './scripts/vite/build-settings.ts';
import { editionPagePlugin } from './scripts/vite/edition-plugin.ts';
import { precompressPlugin } from './scripts/vite/precompress-plugin.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// A build of its own, so that the parent's first load carries nothing of the lesson.
export default defineConfig(({ mode }) => {
  const settings = readBuildSettings(mode, process.cwd());
  return {
    root: inProject('src/web/learn'),
    base: '/learn/',
    plugins: [react(), editionPagePlugin(settings), precompressPlugin(), browserSupportPlugin()],
    resolve: { alias: { '@edition': inProject(`assets/editions/${settings.edition}`) } },
    define: {
      __APP_NAME__: JSON.stringify(settings.name),
      __API_BASE_URL__: JSON.stringify(settings.apiBaseUrl),
      __IS_CONSOLE__: 'false',
      __IS_LEARN__: 'true',
    },
    server: { proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? '3000'}`, ws: true } } },
    build: {
      outDir: inProject('dist/web/learn'),
      emptyOutDir: true,
      target: browserslistToEsbuild(),
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      minify: mode !== 'development',
      sourcemap: mode !== 'production',
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  };
});
