import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import stylelint from 'stylelint';
import type { Plugin } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const BROWSERS = manifest.browserslist.join(', ');
const OWN_SOURCE = /^(?!\0|.*\/node_modules\/).*\.tsx?$/;

/** By MDN's names. A browser that skips one of these still shows a whole screen. Guard anything else with `@supports`. */
const HARMLESS_CSS = [
  'properties.-webkit-touch-callout',
  'properties.overscroll-behavior',
  'properties.resize',
  'properties.scrollbar-width',
  // The tool takes every element for a flex container. In a grid, all the browsers have it.
  'properties.align-content.flex_context.start_end',
];

/** Fails the build on CSS or JavaScript that one of package.json's `browserslist` lacks. */
export function browserSupportPlugin(): Plugin {
  let root: string;
  return {
    name: 'browser-support',
    apply: (_config, { command, mode }) => command === 'build' && mode !== 'development',
    configResolved(config) {
      root = config.root;
    },
    async writeBundle({ dir = '' }, bundle) {
      const built = (ending: string): string[] =>
        Object.keys(bundle).flatMap((name) => (name.endsWith(ending) ? join(dir, name) : []));
      // The root also holds what is built apart: the early script and the service worker.
      const imported = [...this.getModuleIds()].filter((id) => OWN_SOURCE.test(id) && !id.startsWith(root));
      const findings = await Promise.all([
        checkLanguage(built('.js')),
        checkWebApis([root, ...imported]),
        checkStyles(built('.css')),
      ]);
      const report = findings.flat().join('\n');
      if (report) this.error(`The build uses what one of these browsers lacks: ${BROWSERS}.\n${report}`);
    },
  };
}

/** Syntax and built-ins such as `toSorted`, in the built files, and so in libraries too. */
function checkLanguage(files: string[]): Promise<string[]> {
  const flags = ['--checkFeatures', '--module', '--noColor', '--browserslistQuery', BROWSERS];
  return complaintsOf('es-check/lib/cli/index.js', ['checkBrowser', ...files, ...flags]);
}

/** In our own sources only: libraries test for a newer API before they call it, which the tool cannot always see. */
function checkWebApis(paths: string[]): Promise<string[]> {
  const config = inProject('scripts/vite/web-apis.oxlintrc.json');
  return complaintsOf('oxlint/bin/oxlint', ['--config', config, '--format', 'unix', ...paths]);
}

/** In the built files, where Vite has already rewritten what it can, such as nesting. */
async function checkStyles(files: string[]): Promise<string[]> {
  const allow = { features: HARMLESS_CSS, partialImplementation: true };
  const { results } = await stylelint.lint({
    files,
    configBasedir: inProject(''),
    config: {
      plugins: ['stylelint-browser-compat'],
      rules: { 'plugin/browser-compat': [true, { browserslist: BROWSERS, allow }] },
    },
  });
  return results.flatMap(({ source = '', warnings }) => warnings.map(({ text }) => `${source}: ${text}`));
}

function complaintsOf(program: string, args: string[]): Promise<string[]> {
  const options = { env: { ...process.env, BROWSERSLIST: BROWSERS } };
  return new Promise((resolve) => {
    execFile(process.execPath, [inProject(`node_modules/${program}`), ...args], options, (error, stdout, stderr) =>
      resolve(error ? [stdout + stderr || error.message] : []),
    );
  });
}
