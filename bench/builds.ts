import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const RELEASE = '8080976';

/** A compiled server. */
export interface Build {
  isRelease: boolean;
  folder: string;
  cli: string;
}

const buildIn = (root: string, isRelease: boolean): Build => ({
  isRelease,
  folder: join(root, 'dist/server'),
  cli: join(root, 'dist/server/cli/main.js'),
});

export const CURRENT = buildIn(ROOT, false);

/** Compiled from git on first use, with the packages of its own lock file. */
export function release(): Build {
  const root = join(ROOT, 'node_modules/.cache', `chalkbird-${RELEASE}`);
  if (!existsSync(root)) {
    console.error(`Building release ${RELEASE}…`);
    const draft = `${root}.draft`;
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    const run = (cwd: string, program: string, ...args: string[]) =>
      execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    run(ROOT, 'git', 'archive', `--output=${draft}/sources.tar`, RELEASE);
    run(draft, 'tar', '-xf', 'sources.tar');
    run(draft, 'npm', 'ci', '--omit=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
    run(ROOT, 'npm', 'run', 'tsc', '--', '-p', join(draft, 'tsconfig.build.json'));
    // Only its API is measured, but it does not start without a page to serve.
    mkdirSync(join(draft, 'dist/web'));
    writeFileSync(join(draft, 'dist/web/index.html'), '');
    writeFileSync(join(draft, 'dist/web/build.json'), '{"origins":[]}');
    renameSync(draft, root);
  }
  return buildIn(root, true);
}

/** Node's flags. With BENCH_PROFILE, this checkout's process writes a CPU profile into that folder as it ends. */
export function flagsFor({ isRelease }: Build): string[] {
  const folder = process.env.BENCH_PROFILE;
  return folder && !isRelease ? ['--cpu-prof', `--cpu-prof-dir=${resolve(folder)}`] : [];
}

export const serve = (build: Build): string[] => [...flagsFor(build), build.cli, 'serve'];

export const moduleOf = (build: Build, file: string) => import(pathToFileURL(join(build.folder, file)).href);

/** The release's result and then this checkout's. BENCH_SKIP_RELEASE leaves out the first, while tuning. */
export async function onBothBuilds<Result>(
  measure: (build: Build) => Promise<Result>,
): Promise<{ before: Result | undefined; now: Result }> {
  const before = process.env.BENCH_SKIP_RELEASE ? undefined : await measure(release());
  return { before, now: await measure(CURRENT) };
}
