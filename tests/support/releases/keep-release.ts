// `npm run keep-release` saves what every later version must stay true to: this build's API, a backup of its demo, and
// a real school on each database. Given the commit of the benchmarks' release, it saves that release's schools instead.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { RELEASE, release } from '../../../bench/builds.ts';
import { VERSION } from '../../../src/server/platform/assets.ts';
import { LATEST_MIGRATION } from '../../../src/server/platform/database/migrate.ts';
import { startOwnPostgres } from '../postgres.ts';
import { PROGRAM } from '../server-process.ts';
import { keepDemo } from './keep-demo.ts';
import { RELEASES, saveDirectory, savePostgres } from './kept-school.ts';
import { playSchool } from './play-school.ts';

const [commit] = process.argv.slice(2);
if (commit && commit !== RELEASE) throw new Error(`Name no commit to keep this checkout, or name ${RELEASE}.`);
const folder = join(RELEASES, commit ? '1.0.32' : `${VERSION}-schema-${LATEST_MIGRATION}`);
if (existsSync(join(folder, 'embedded'))) throw new Error(`${folder} is kept already, and is never rewritten.`);

// Everything is made in a scratch folder first, so that a failure keeps nothing.
const scratch = mkdtempSync(join(tmpdir(), 'chalkbird-release-'));
try {
  const draft = join(scratch, 'draft');
  await keepSchools(draft, commit ? release().cli : PROGRAM);
  if (!commit) {
    writeFileSync(join(draft, 'openapi.json.gz'), gzipSync(readFileSync('docs/openapi.json'), { level: 9 }));
    await keepDemo(draft, join(scratch, 'demo'));
  }
  cpSync(draft, folder, { recursive: true, force: false, errorOnExist: true });
  console.log(`Kept ${folder}.`);
} finally {
  rmSync(scratch, { recursive: true });
}

async function keepSchools(draft: string, program: string) {
  const [onEmbedded, onPostgres] = [join(draft, 'embedded'), join(draft, 'postgres')];
  for (const each of [onEmbedded, onPostgres]) mkdirSync(each, { recursive: true });

  const postgres = await startOwnPostgres();
  try {
    await playSchool(program, { DATABASE_URL: postgres.url }, onPostgres);
    savePostgres(postgres.url, onPostgres);
  } finally {
    postgres.stop();
  }

  const dataDir = join(scratch, 'school');
  await playSchool(program, { DATA_DIR: dataDir }, onEmbedded);
  saveDirectory(dataDir, onEmbedded);
}
