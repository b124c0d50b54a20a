import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const HEADLESS_SHELL = 'chromium-headless-shell';

/** @returns {string | undefined} Undefined leaves the choice to Playwright's own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || onPath(['chromium', 'chromium-browser', HEADLESS_SHELL]);
}

/** @returns {string | undefined} The same engine without a browser's windows, which cost more than most tests do. */
export function findLightestChromium() {
  return process.env.CHROMIUM_PATH || onPath([HEADLESS_SHELL]) || findChromium();
}

/** @returns {string | undefined} The directory that holds `initdb` and `postgres`. */
export function findPostgres() {
  const linked = onPath(['initdb', 'postgres']);
  const versions = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => Number(b) - Number(a))
    : [];
  const directories = [
    ...(linked ? [dirname(realpathSync(linked))] : []),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  ];
  return directories.find((directory) => ['initdb', 'postgres'].every((name) => existsSync(join(directory, name))));
}

/** @returns {string | undefined} Debian puts it outside a user's PATH. */
export function findPgBouncer() {
  return onPath(['pgbouncer']) ?? ['/usr/sbin/pgbouncer'].find((file) => existsSync(file));
}

/** @returns {boolean} Whether WebKitGTK's driver is installed, with a display for its browser. */
export function hasWebKit() {
  return Boolean(onPath(['WebKitWebDriver']) && onPath(['Xvfb']));
}

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function onPath(names) {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => directories.map((directory) => join(directory, name)))
    .find((file) => existsSync(file));
}
