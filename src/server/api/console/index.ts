import type { consoleEndpoints } from '../../../contract/endpoints/console/index.ts';
import type { Handlers } from '../handler.ts';
import { accessHandlers } from './access.ts';

export const consoleHandlers: Handlers<typeof consoleEndpoints> = {
  ...accessHandlers,
};
