import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { LANGUAGES } from '../../enums.ts';
import { edited, id, nothing, text } from '../../fields.ts';
import { HOME_ICONS, HOME_LAYOUTS, HOME_LIMITS } from '../../home-rules.ts';
import { homeSection } from '../home.ts';
import { localizedText, picture } from './fields.ts';

/** Made by the caller, so that a list can be merged by item and a resent addition adds nothing. */
const itemId = z.string().regex(/^[\w-]{1,64}$/);

const wording = (maxLength: number) => localizedText(maxLength, { required: false }).default({ en: '' });

const hasNoTwins = (items: unknown[]): boolean => new Set(items).size === items.length;
const hasOwnIds = (items: { id: string }[]): boolean => hasNoTwins(items.map((item) => item.id));

const featured = z.array(id).max(HOME_LIMITS.featured).refine(hasNoTwins).default([]);

const point = z.object({
  id: itemId,
  icon: z.enum(HOME_ICONS).default('STAR'),
  name: wording(HOME_LIMITS.titleLength),
  text: wording(HOME_LIMITS.pointTextLength),
});
export type EditedPoint = z.infer<typeof point>;

const section = z.object({
  id: itemId,
  /** The section's title. */
  name: localizedText(HOME_LIMITS.titleLength, { required: false }),
  text: wording(HOME_LIMITS.textLength),
  /** What `POST /console/home/picture` answered. */
  picture: picture.nullable().default(null),
  layout: z.enum(HOME_LAYOUTS).default('LIST'),
  points: z.array(point).max(HOME_LIMITS.points).refine(hasOwnIds).default([]),
  courseIds: featured,
  teacherIds: featured,
  hidden: z.boolean().default(false),
  /** The languages whose readers do not see the section. */
  hiddenIn: z.array(z.enum(LANGUAGES)).max(LANGUAGES.length).refine(hasNoTwins).default([]),
});
export type EditedSection = z.infer<typeof section>;

const sections = z.array(section).max(HOME_LIMITS.sections).refine(hasOwnIds);

/** A course or a teacher to feature. One that is not `onOffer` may be chosen, and is left off the page until it is. */
const candidate = z.object({ id: z.string(), name: z.string(), onOffer: z.boolean() });
export type FeatureCandidate = z.infer<typeof candidate>;

const editedHome = z.object({
  sections: z.array(section),
  defaults: z.array(section),
  courses: z.array(candidate),
  teachers: z.array(candidate),
});
export type EditedHome = z.infer<typeof editedHome>;

/** The built-in words of one section that visitors read, in each language, and that no owner has confirmed. */
export const homeClaim = z.object({ sectionId: z.string(), words: z.record(z.enum(LANGUAGES), z.array(z.string())) });
export type HomeClaim = z.infer<typeof homeClaim>;

export const homeEditorEndpoints = {
  'GET /console/home': {
    summary: "The home page's sections as they are stored, the built-in ones, and what can be featured",
    access: 'owner',
    input: nothing,
    output: editedHome,
  },
  'PUT /console/home': {
    summary: "Replace the home page's sections",
    access: 'owner',
    audit: true,
    input: z.object({ sections, ...edited }),
    output: z.null(),
  },
  'POST /console/home/preview': {
    summary: 'What a visitor would get of these sections, in one language. Nothing is saved',
    access: 'owner',
    input: z.object({ sections, language: z.enum(LANGUAGES) }),
    output: z.array(homeSection),
  },
  'POST /console/home/picture': {
    summary: 'Upload a picture for a section. It is erased after a day, unless a section has it',
    access: 'owner',
    upload: true,
    input: nothing,
    output: z.object({ url: z.string() }),
  },
  'PUT /console/home/confirm': {
    summary: 'Confirm that these words, from `homeClaims` of the set-up, are true of the school',
    access: 'owner',
    audit: true,
    input: z.object({ words: z.array(text(HOME_LIMITS.pointTextLength)).max(100) }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
