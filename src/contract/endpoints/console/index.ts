import { accessEndpoints } from './access.ts';

/** The console's calls. All of them are additions to the specification. */
export const consoleEndpoints = {
  ...accessEndpoints,
} as const;

export type * from './access.ts';
export type { LocalizedText } from './fields.ts';
