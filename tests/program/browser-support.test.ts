import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { browserSupportPlugin } from '../../scripts/vite/browser-support-plugin.ts';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'chalkbird-browsers-')));
afterAll(() => rmSync(scratch, { recursive: true }));

function buildPage(script: string, styles: string) {
  const root = mkdtempSync(join(scratch, 'page-'));
  writeFileSync(join(root, 'index.html'), '<script type="module" src="./main.ts"></script>');
  writeFileSync(join(root, 'main.ts'), `import './main.css';\n${script}`);
  writeFileSync(join(root, 'main.css'), styles);
  return build({
    configFile: false,
    root,
    logLevel: 'silent',
    plugins: [browserSupportPlugin()],
    build: { outDir: `${root}-built` },
  });
}

test('the build fails on syntax, built-ins, web APIs and CSS that an older phone lacks, and names each', async () => {
  const failure = await buildPage(
    `console.log(class { static { console.log(this); } }, location.hash.split('').toSorted(), /(?<=a)b/);
     requestIdleCallback(console.log);`,
    'a:has(b) { color: color-mix(in srgb, red, var(--tint)); height: 100dvh; text-wrap: balance; }',
  ).then(() => 'The build passed.', String);

  const scripts = ['ClassStaticBlocks', 'ArrayToSorted', 'Lookbehind', 'requestIdleCallback'];
  for (const feature of [...scripts, '":has"', '"color-mix()"', '"dvh"', '"text-wrap"'])
    expect(failure).toContain(feature);
});

test('it passes what they have, and what is used only where it is there', async () => {
  await expect(
    buildPage(
      `console.log(structuredClone(location.hash.split('').at(-1)));
       if (window.requestIdleCallback) window.requestIdleCallback(console.log);`,
      '@layer base { a { aspect-ratio: 1; } } @supports (height: 100dvh) { a { height: 100dvh; } }',
    ),
  ).resolves.toHaveProperty('output');
});
