// Plain rules that the browser and the server both apply. No zod here, since it would end up in the bundle.

export const CODE_RESEND_SECONDS = 60;
export const PAGE_SIZE = 10;
export const MAX_PAGE_SIZE = 100;
export const MAX_NAME_LENGTH = 40;
export const MAX_REVIEW_LENGTH = 100;
export const MAX_COMMENT_LENGTH = 2000;
export const MAX_RECORDINGS = 5;
export const MAX_LINK_LENGTH = 500;
export const MAX_FEEDBACK_LENGTH = 1000;
export const MAX_PUPIL_NOTE_LENGTH = 1000;
export const MAX_FAMILY_NOTE_LENGTH = 1000;
export const MAX_REMARK_LENGTH = 200;
export const MAX_REFERENCE_LENGTH = 100;
export const MAX_REFUND_NOTE_LENGTH = 500;
/** The limits of one payment or adjustment that staff enter: in any currency, and in lessons. */
export const MAX_STAFF_AMOUNT = 1_000_000;
export const MAX_STAFF_LESSONS = 10_000;
export const AVATAR_PIXELS = 300;
export const MAX_AVATAR_BYTES = 1024 * 1024;
export const MAX_LOGO_MEGABYTES = 5;
export const MAX_LOGO_BYTES = MAX_LOGO_MEGABYTES * 1024 * 1024;
/** A logo is stored with its longer side at this many pixels. */
export const LOGO_PIXELS = 1024;
export const MAX_COMPANY_NAME_LENGTH = 100;
export const MAX_IMPORT_MEGABYTES = 10;
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1024 * 1024;
export const MAX_IMPORT_ROWS = 20_000;
export const MAX_CHILDREN = 20;
export const SLOT_MINUTES = 30;
export const SLOTS_PER_DAY = 48;
export const CATALOG_LIMITS = {
  name: 100,
  introduction: 2000,
  lessons: 500,
  minutes: 240,
  age: 18,
  credits: 100,
  rate: 10,
  certificates: 10,
  link: 500,
  passcode: 40,
  seats: 100,
  groupTimes: 7,
};

/** `today` is the parent's calendar day, as `2027-01-12`. */
export function birthdayRange(today: string): { min: string; max: string } {
  const year = Number(today.slice(0, 4));
  return { min: `${year - 12}-01-01`, max: `${year - 4}-12-31` };
}

/** Counts code points, so that an emoji outside the basic plane is one character, not two. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}

/** Only a web address: a `javascript:` link would run in a parent's browser. */
export const WEB_ADDRESS = /^https?:\/\/[^\s/]+\S*$/i;
