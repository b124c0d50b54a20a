// `main` is `npm test`, and `rest` is `npm run test:all`. The two test runners' configurations say what each holds.
import { existsSync } from 'node:fs';
import { findChromium, findPostgres, onPath } from './find-programs.js';
import { buildIfStale, installIfStale, run } from './freshness.js';
import { report, runChecks, runScript } from './steps.js';

const part = process.argv[2] === 'rest' ? 'rest' : 'main';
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

// Beside the tests, the checks use the time in which a test runner starts up, waits or is down to its last file.
report((await Promise.all([part === 'main' ? runChecks() : [], runTests()])).flat());
if (!hasPostgres) console.warn(SKIPPED);

async function runTests() {
  const projects = part === 'main' ? ['main'] : ['rest', 'webkit'];
  return [
    await runScript('test:server', ['--mode', part]),
    await runScript('test:browser', ['--project', ...projects]),
  ];
}

function getChromium() {
  if (findChromium()) return;
  if (
    process.getuid?.() === 0 &&
    existsSync('/etc/debian_version') &&
    onPath(['apt-get']) &&
    !existsSync('/etc/lsb-release')
  ) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell'], { DEBIAN_FRONTEND: 'noninteractive' });
  } else {
    run('npx', ['playwright', 'install', 'chromium']);
  }
}
