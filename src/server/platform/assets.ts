import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Three levels up from both `src/` and `dist/`, wherever the package is installed. */
const PACKAGE_ROOT = new URL('../../../', import.meta.url);

export const WEB_ROOT = fileURLToPath(new URL('dist/web', PACKAGE_ROOT));

export const VERSION = (JSON.parse(readFileSync(new URL('package.json', PACKAGE_ROOT), 'utf8')) as { version: string })
  .version;

export function assetPath(name: string): string {
  return fileURLToPath(new URL(`assets/${name}`, PACKAGE_ROOT));
}
