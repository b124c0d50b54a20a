import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { CHANNELS, NOTICE_KINDS, NOTICE_STATES, WECHAT_MISSES } from '../../enums.ts';
import { edited, instant, nothing, refusedAs, text } from '../../fields.ts';
import { pageOf } from '../../lists.ts';
import { plain } from '../../typed/characters.ts';
import {
  FIELD_NAME,
  FIELD_SOURCES,
  MAX_FIELD_TEXT_LENGTH,
  MAX_TEMPLATE_FIELDS,
  TEMPLATE_PURPOSES,
} from '../../wechat-templates.ts';
import { ofFamily, paging } from './families.ts';

const purpose = z.enum(TEMPLATE_PURPOSES);

const fields = z
  .array(
    z.object({
      name: z.string().regex(FIELD_NAME),
      label: text(MAX_FIELD_TEXT_LENGTH),
      source: z.enum(FIELD_SOURCES),
      text: text(MAX_FIELD_TEXT_LENGTH),
    }),
  )
  .max(MAX_TEMPLATE_FIELDS);

const template = z.object({
  purpose,
  /** Empty until it is set. */
  templateId: z.string(),
  fields,
  /** What a `const` field that names the event can hold. WeChat must approve each value. */
  phrases: z.array(z.string()),
});
export type WechatTemplate = z.infer<typeof template>;

const toldNotice = z.object({
  id: z.string(),
  kind: z.enum(NOTICE_KINDS),
  title: z.string(),
  /** For a notice that is no longer true, only whom and what it was about. */
  text: z.string(),
  createdDateTime: instant,
  /** The parent has seen the notice in the app. */
  read: z.boolean(),
  state: z.enum(NOTICE_STATES),
  /** The channel by which it was sent, or last tried. Null for a mail or SMS from before routes were recorded. */
  channel: z.enum(CHANNELS).nullable(),
  /** Why WeChat did not carry it to a linked parent. */
  wechatMiss: z.enum(WECHAT_MISSES).nullable(),
  failure: z.string().nullable(),
});
export type ToldNotice = z.infer<typeof toldNotice>;

export const noticeRouteEndpoints = {
  'POST /console/family/notice/list': {
    summary: "A family's notices, newest first, each with its route and state",
    access: 'staff',
    input: ofFamily.extend(paging.shape),
    output: pageOf(toldNotice),
  },
  'GET /console/wechatTemplates': {
    summary: "The school's WeChat templates, one for each purpose, and whether the service account is set up",
    access: 'owner',
    input: nothing,
    output: z.object({ connected: z.boolean(), templates: z.array(template) }),
  },
  'PUT /console/wechatTemplate': {
    summary: "Set a template's id, and what fills its fields. An empty id removes it",
    access: 'owner',
    audit: true,
    input: z.object({
      purpose,
      templateId: z
        .string()
        .overwrite(plain)
        .regex(/^[\w-]{0,64}$/, refusedAs('TEMPLATE_ID_INVALID'))
        .optional(),
      fields: fields.optional(),
      ...edited,
    }),
    output: z.null(),
  },
  'POST /console/wechatTemplate/preview': {
    summary: 'These fields, filled for an invented family. A value is null if such a notice has none for it',
    access: 'owner',
    input: z.object({ purpose, fields }),
    output: z.array(z.object({ name: z.string(), label: z.string(), value: z.string().nullable() })),
  },
} as const satisfies EndpointTable;
