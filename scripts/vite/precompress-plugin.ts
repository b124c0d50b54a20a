import type { Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';

/**
 * Writes Brotli and gzip copies, since Brotli at its best is too slow to run for each request. Pages are left out: the
 * server compresses one itself, once it has written the school's name into it.
 */
export function precompressPlugin(): Plugin {
  return compression({ include: /\.(js|css|svg)$/ });
}
