/** A long call that is asked for this type sends a line of JSON for each step, and then its envelope as the last. */
export const PROGRESS_TYPE = 'application/x-ndjson';

export interface Progress {
  stage: 'READING' | 'FAMILIES' | 'LESSONS';
  done: number;
  total: number;
}
