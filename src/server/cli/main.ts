#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { VERSION } from '../platform/assets.ts';
import { SetupError } from '../platform/setup-error.ts';

const program = new Command('chalkbird')
  .description('An online school for children. It is configured by environment variables, or a .env file.')
  .version(VERSION)
  .showHelpAfterError();

program
  .command('demo')
  .description('serve a complete demo school, with invented people and sandbox payments')
  .action(() => run({ isDemo: true }));
program
  .command('serve')
  .description('serve a real school')
  .action(() => run({ isDemo: false }));

try {
  if (existsSync('.env')) process.loadEnvFile();
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}

/** Loaded late, so that `--help` answers at once. */
async function run(mode: { isDemo: boolean }): Promise<void> {
  await (await import('./run-server.ts')).runServer(mode);
}
