// The browser imports this file, so it holds only plain values.

export const OPENS_BEFORE_MINUTES = 10;
export const CLOSES_AFTER_MINUTES = 15;
/** Each browser sends to every other, so a group with more seats meets at the teacher's own link. */
export const MAX_ROOM_SEATS = 4;

/** A position is a whole number from 0 to this, across the page's width or down its height. */
export const INK_SCALE = 10_000;
export const MAX_STROKE_POINTS = 1000;
export const MAX_WORDS_LENGTH = 200;
/** What one person may have on all the pages of one lesson. A letter counts as a point. Erasing makes room again. */
export const MAX_MARKS = 2000;
export const MAX_POINTS = 40_000;
export const MAX_STARS = 99;

/** A socket that exceeds one of these limits is closed. */
export const MAX_MESSAGE_BYTES = 64 * 1024;
export const MESSAGES_A_SECOND = 100;
export const BYTES_A_SECOND = 64 * 1024;
/** A socket may send this many seconds' allowance at once, as happens when a stalled network recovers. */
export const BURST_SECONDS = 10;
