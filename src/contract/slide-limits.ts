// Plain rules that the console and the server both apply.

export const MAX_SLIDES = 100;
/** A slide is stored with its longer side at no more than this many pixels. */
export const SLIDE_PIXELS = 1920;
/** The largest page that the server accepts. */
export const MAX_SLIDE_MEGABYTES = 5;
/** The largest PDF or picture that the console turns into pages. */
export const MAX_SOURCE_MEGABYTES = 100;
export const MAX_FILES_AT_ONCE = 2000;
export const MAX_SLIDE_NAME_LENGTH = 100;
export const MEGABYTE = 1024 * 1024;
