// Homework's limits, for the screens and the server alike.

export const HOMEWORK_LIMITS = {
  /** The most characters in the task, and in the answer. */
  text: 500,
  /** The most photos and recordings that may wait for one answer. */
  files: 4,
  /** The largest size of a file. */
  megabytes: 5,
  /** The longest recording. */
  minutes: 2,
  /** A photo is stored with its longer side at this many pixels. */
  pixels: 1600,
};

/** OPEN has nothing handed in. HANDED_IN waits for the teacher, also when more follows an answer. */
export const HOMEWORK_STATUSES = ['OPEN', 'HANDED_IN', 'ANSWERED'] as const;
export type HomeworkStatus = (typeof HOMEWORK_STATUSES)[number];

export const HOMEWORK_FILE_KINDS = ['PHOTO', 'VOICE'] as const;
export type HomeworkFileKind = (typeof HOMEWORK_FILE_KINDS)[number];
