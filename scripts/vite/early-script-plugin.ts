import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';

const PLACE = '<!-- early script -->';
const BUNDLE_TAG = /<script type="module" crossorigin src="([^"]+)"><\/script>/;
/** Where bookmarks, notices and calendars lead. Each has a `<name>-screen.tsx`, and but for home starts a path. */
const LANDING_SCREENS = ['family-home', 'auth', 'courses', 'schedule', 'arrangement', 'me', 'recharge'];

/** Writes app/early-script.ts into the page, with the first paints ready drawn, and the files that it loads. */
export function earlyScriptPlugin(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'early-script',
    apply: 'build',
    configResolved(resolved) {
      config = resolved;
    },
    async transformIndexHtml(page, { bundle = {} }) {
      const html = inlineStyles(page, bundle);
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const script = await compileScript(config, {
        __FIRST_PAINTS__: await drawFirstPaints(config),
        __BUNDLE__: JSON.stringify(BUNDLE_TAG.exec(html)?.[1]),
        __SCREEN_FILES__: LANDING_SCREENS.map((name) => [name, screenFiles(name, chunks, html)]),
      });
      // The script decides when the bundle is fetched.
      return html.replace(BUNDLE_TAG, '').replace(PLACE, () => `<script>${script}</script>`);
    },
  };
}

/** The entry's styles are small, and a request for them would hold up the first paint. */
function inlineStyles(html: string, bundle: Rolldown.OutputBundle): string {
  return html.replace(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/g, (_link, name: string) => {
    // Else a later screen would fetch them again.
    for (const file of Object.values(bundle)) if (file.type === 'chunk') file.viteMetadata?.importedCss.delete(name);
    return `<style>${String((bundle[name] as Rolldown.OutputAsset).source)}</style>`;
  });
}

/** All that a screen needs besides what the page already names. */
function screenFiles(name: string, chunks: Rolldown.OutputChunk[], html: string): string[] {
  const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/${name}-screen.tsx`))));
  if (needed.size === 0) throw new Error(`The landing screen "${name}" has no ${name}-screen.tsx.`);
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed]
    .flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])
    .filter((file) => !html.includes(file))
    .map((file) => `/${file}`);
}

/** A build for Node gives classes and pictures the same names as the browser's does. */
async function drawFirstPaints({ root, define, resolve }: ResolvedConfig): Promise<unknown> {
  // Where the result can find React.
  const outDir = await mkdtemp(fileURLToPath(new URL('../../node_modules/.first-paint-', import.meta.url)));
  try {
    await build({
      configFile: false,
      logLevel: 'warn',
      root,
      define,
      resolve: { alias: resolve.alias },
      build: {
        ssr: 'app/first-paint.tsx',
        outDir,
        emptyOutDir: true,
        assetsInlineLimit: 0,
        rolldownOptions: { output: { entryFileNames: 'index.mjs' } },
      },
    });
    return ((await import(pathToFileURL(join(outDir, 'index.mjs')).href)) as { firstPaints: unknown }).firstPaints;
  } finally {
    await rm(outDir, { recursive: true });
  }
}

async function compileScript(config: ResolvedConfig, define: Record<string, unknown>): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { ...config.define, ...define },
    build: {
      write: false,
      target: config.build.target,
      rolldownOptions: {
        input: join(config.root, 'app/early-script.ts'),
        // Leaves out React, which the shared modules import only for their hooks.
        treeshake: { moduleSideEffects: false },
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code.trim();
}
