import { existsSync } from 'node:fs';
import { buildIfStale, installIfStale, run } from './freshness.js';

installIfStale();
buildIfStale();
if (!existsSync('bench/node_modules'))
  run('npm', ['ci', '--prefix', 'bench', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
run('npx', ['tsx', 'bench/run.ts', ...process.argv.slice(2)]);
