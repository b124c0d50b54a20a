import type { settingEndpoints } from '../../../contract/endpoints/console/settings.ts';
import { PAGE_KINDS } from '../../../contract/school-rules.ts';
import { editSettings } from '../../flows/school/edit-settings.ts';
import { getWording, wordPage } from '../../modules/school/pages.ts';
import { viewSettings } from '../../views/console/settings.ts';
import { viewSetup } from '../../views/console/setup.ts';
import type { Handlers } from '../handler.ts';

export const settingHandlers: Handlers<typeof settingEndpoints> = {
  'GET /console/settings': viewSettings,

  async 'PUT /console/settings'(ctx, changes) {
    await editSettings(ctx, changes);
    return null;
  },

  'GET /console/pages': (ctx) =>
    Promise.all(PAGE_KINDS.map(async (page) => ({ page, body: await getWording(ctx, page) }))),

  async 'PUT /console/page'(ctx, { page, body }) {
    await wordPage(ctx, page, body);
    return null;
  },

  'GET /console/setup': viewSetup,
};
