import { existsSync } from 'node:fs';
import { findChromium, findPostgres, onPath } from './find-programs.js';
import { buildIfStale, installIfStale, run } from './freshness.js';

const hasPostgres = Boolean(process.env.TEST_DATABASE_URL || findPostgres());
const SKIPPED = `
${'!'.repeat(100)}
SKIPPED: every test on PostgreSQL, and so the races, backups and the live school. Only the embedded database is tested.
Install PostgreSQL 15 or later, or set TEST_DATABASE_URL to a server on which databases may be created.
${'!'.repeat(100)}
`;

if (!hasPostgres) console.warn(SKIPPED);
if (!hasPostgres && process.env.REQUIRE_POSTGRES) process.exit(1);

installIfStale();
buildIfStale();
getChromium();

for (const step of ['check', 'test:server', 'test:browser']) run('npm', ['run', step]);
if (!hasPostgres) console.warn(SKIPPED);

function getChromium() {
  if (findChromium()) return;
  if (
    process.getuid?.() === 0 &&
    existsSync('/etc/debian_version') &&
    onPath(['apt-get']) &&
    !existsSync('/etc/lsb-release')
  ) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' });
  } else {
    run('npx', ['playwright', 'install', 'chromium']);
  }
}
