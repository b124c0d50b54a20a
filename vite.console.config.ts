import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { readBuildSettings } from './scripts/vite/build-settings.ts';
import { pdfDataPlugin } from './scripts/vite/pdf-data-plugin.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// A build of its own, so that no parent's phone ever loads a byte of it.
export default defineConfig(({ mode }) => {
  const settings = readBuildSettings(mode, process.cwd());
  return {
    root: inProject('src/web/console'),
    base: '/console/',
    plugins: [react(), pdfDataPlugin()],
    define: {
      __APP_NAME__: JSON.stringify(settings.name),
      __EDITION__: JSON.stringify(settings.edition),
      __API_BASE_URL__: JSON.stringify(settings.apiBaseUrl),
      __IS_CONSOLE__: 'true',
      __IS_LEARN__: 'false',
    },
    server: { proxy: { '/api': `http://127.0.0.1:${process.env.PORT ?? '3000'}` } },
    build: {
      outDir: inProject('dist/web/console'),
      emptyOutDir: true,
      target: browserslistToEsbuild(),
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      minify: mode !== 'development',
      sourcemap: mode !== 'production',
    },
  };
});
