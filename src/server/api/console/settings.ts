import type { settingEndpoints } from '../../../contract/endpoints/console/settings.ts';
import { PAGE_KINDS } from '../../../contract/school-rules.ts';
import { editSettings } from '../../flows/school/edit-settings.ts';
import { getWording, storePage } from '../../modules/school/pages.ts';
import { viewSettings } from '../../views/console/settings.ts';
import { viewSetup } from '../../views/console/setup.ts';
import { done, type Handlers } from '../handler.ts';

export const settingHandlers: Handlers<typeof settingEndpoints> = {
  'GET /console/settings': viewSettings,

  'PUT /console/settings': (ctx, changes) => done(editSettings(ctx, changes)),

  'GET /console/pages': (ctx) =>
    Promise.all(PAGE_KINDS.map(async (page) => ({ page, body: await getWording(ctx, page) }))),

  'PUT /console/page': (ctx, { page, body }) => done(storePage(ctx, page, body)),

  'GET /console/setup': viewSetup,
};
