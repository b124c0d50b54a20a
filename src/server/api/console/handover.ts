import type { handoverEndpoints } from '../../../contract/endpoints/console/handover.ts';
import { handOverTeaching, previewHandover } from '../../flows/timetable/hand-over.ts';
import { viewHandover } from '../../views/console/handover.ts';
import type { Handlers } from '../handler.ts';

export const handoverHandlers: Handlers<typeof handoverEndpoints> = {
  'POST /console/teacher/handover/preview': async (ctx, request) =>
    viewHandover(ctx, await previewHandover(ctx, request)),
  'POST /console/teacher/handover': (ctx, request) => handOverTeaching(ctx, request),
};
