import { buildIfStale, installIfStale } from './freshness.js';

installIfStale();
buildIfStale();

// In this process, so that a signal to `npm start` reaches the server.
process.argv.splice(2, 0, 'demo');
await import(new URL('../dist/server/cli/main.js', import.meta.url).href);
