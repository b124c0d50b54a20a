import type { Plugin } from 'vite';

/** Chrome compiles a file that begins so as it arrives, off the main thread, and not function by function. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/** For chunks of which a cold load runs nearly all. A `banner` would not do: Vite writes its own line above it. */
export function compileHintsPlugin(chunkNames: string[]): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      order: 'post',
      handler({ sourcemap }, bundle) {
        // The added line would put a source map out by one.
        if (sourcemap) return;
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && chunkNames.includes(file.name)) file.code = HINT + file.code;
      },
    },
  };
}
